// One step of a world, as a list of stages.
import type { Assembly } from './assembly.ts';
import type { Body } from '../bodies/body.ts';
import { beginJourney, endJourney } from '../bodies/kinematics.ts';
import { isMoving, restorePose, restoreVelocities, refreshInverseInertia, Span } from '../bodies/motion.ts';
import * as Store from '../bodies/store.ts';
import { SecondLook } from '../collision/second-look.ts';
import { IslandFinder } from '../islands/island-finder.ts';
import { Island } from '../islands/island.ts';
import type { Mechanism } from '../islands/mechanism.ts';
import { SHARE } from '../joints/load.ts';
import { ZERO, type Vec3 } from '../math/vector.ts';
import { ClassroomSolver } from '../solver/classroom.ts';
import { ExactSolver } from '../solver/exact/exact-solver.ts';
import { Rolling } from '../solver/rolling.ts';

/**
 * A joint that breaks should not pass on the blow that broke it, so its island takes the step again without it. The
 * joints that are most overloaded go first, which may spare the others. After this many goes, all that are overloaded break.
 */
const MOST_GOES = 4;
const WORST_SHARE = 0.5;
/** In m, m/s or rad/s. Beyond it, squares lose all their digits, and a body counts as not finite. */
const ABSURD = 1e12;

export class Stepper {
  private readonly world: Assembly;
  private readonly span = new Span();
  private readonly lookAhead: { dt: number; gravity: Vec3 };
  private readonly finder: IslandFinder;
  private readonly island = new Island();
  private readonly exact: ExactSolver;
  private readonly classroom = new ClassroomSolver(this.island);
  private readonly rolling = new Rolling();
  private readonly lost: Body[] = [];

  constructor(world: Assembly) {
    this.world = world;
    this.finder = new IslandFinder(world.bodies, world.collisions);
    this.exact = new ExactSolver(this.island, new SecondLook(world.collisions));
    this.lookAhead = { dt: 0.5, gravity: ZERO };
  }

  step(): void {
    const { world, span, lookAhead } = this;
    const { sleep, settings } = world;
    span.seconds = lookAhead.dt = 1 / settings.rate;
    if (lookAhead.gravity !== settings.gravity) span.gravity.set((lookAhead.gravity = settings.gravity));
    for (let joint = world.broken.pop(); joint; joint = world.broken.pop()) if (joint.broken) joint.rest();

    world.linkage.refresh();
    sleep.tidy();
    this.startKinematics();
    for (let i = 0; i < world.cables.length; i++) world.cables[i].pullAsBefore();
    for (let i = 0; i < world.cables.length; i++) world.cables[i].step(span);
    world.grab.aim(world.store.data, span.gravity);
    world.collisions.update(sleep.awake, lookAhead, sleep);
    sleep.tidy();
    this.rolling.resist(world.bodies, world.store.data, world.collisions, span);
    for (let go = 1; this.solveIslands(go); go++) world.linkage.refresh();
    this.finishBodies();
    sleep.tidy();
    this.freezeLost();
    world.steps++;
  }

  private startKinematics(): void {
    const { sleep, store } = this.world;
    for (let i = 0; i < sleep.awake.count; i++) {
      const at = sleep.awake.items[i] * Store.BODY_STRIDE;
      if (store.data[at + Store.MOTION] !== Store.KINEMATIC) continue;
      beginJourney(store.data, at, this.span);
      if (isMoving(store.data, at)) sleep.wake(sleep.awake.items[i]);
    }
  }

  /** Steps the islands that are due. Returns whether any has to go again. */
  private solveIslands(go: number): boolean {
    const { world, finder, island, span } = this;
    let again = false;
    finder.find(world.sleep.awake);
    for (let i = 0; i < finder.heads.count; i++) {
      const head = finder.ledBy(finder.heads.items[i]);
      if (!head || (go > 1 && !head.due)) continue;
      finder.listManifolds(head, island.contacts);
      island.enter(head, world.store.data);
      if (world.settings.solver === 'exact') this.exact.step(span);
      else this.classroom.step(span, world.settings);
      island.leave(span);

      const finite = this.isFinite();
      const redo = finite && this.breakOverloaded(go === MOST_GOES) && go < MOST_GOES;
      for (let m: Mechanism | undefined = head; m; m = m.next) {
        m.due = redo;
        if (redo || !finite) this.takeBack(m);
        else this.keep(m);
        if (!finite) for (let n = 0; n < m.bodies.length; n++) this.lost.push(m.bodies[n]);
      }
      if (finite && !redo && world.settings.sleep) world.sleep.review(island, span);
      again ||= redo;
    }
    return again;
  }

  private isFinite(): boolean {
    const { members, bodies } = this.island;
    let sum = 0;
    for (let i = 0; i < members.count; i++) {
      const at = members.items[i];
      for (let j = 0; j < 6; j++)
        sum += Math.abs(bodies[at + Store.POSITION + j]) + Math.abs(bodies[at + Store.VELOCITY + j]);
    }
    return sum < ABSURD;
  }

  private breakOverloaded(all: boolean): boolean {
    let worst = 0;
    for (let m = this.island.head; m; m = m.next) {
      for (let i = 0; i < m.joints.length; i++) worst = Math.max(worst, m.joints[i].load.values[SHARE]);
    }
    if (worst <= 1) return false;
    const least = all ? 1 : Math.max(1, WORST_SHARE * worst);
    for (let m = this.island.head; m; m = m.next) {
      for (const joint of m.joints) {
        joint.load.noteBreak();
        if (joint.load.values[SHARE] <= least) continue;
        joint.broken = true;
        joint.release();
        this.world.broken.push(joint);
      }
    }
    return true;
  }

  private keep({ joints, bodies }: Mechanism): void {
    const { collisions, store } = this.world;
    for (let i = 0; i < joints.length; i++) joints[i].load.endStep();
    if (joints.length === 0) collisions.stopTunnelling(bodies[0].slot, store.data, bodies[0].at + Store.STEP_START);
  }

  private takeBack({ offsets, joints, laws }: Mechanism): void {
    const { data } = this.world.store;
    for (const at of offsets) {
      restorePose(data, at, Store.STEP_START);
      restoreVelocities(data, at, Store.STEP_START);
      data[at + Store.AGILITY] = 1;
      refreshInverseInertia(data, at);
    }
    for (const joint of joints) joint.undoStep();
    for (const law of laws) law.force = 0;
  }

  private finishBodies(): void {
    const { sleep, store, bodies, idle } = this.world;
    const { data } = store;
    for (let i = 0; i < sleep.awake.count; i++) {
      const at = sleep.awake.items[i] * Store.BODY_STRIDE;
      for (let j = 0; j < 6; j++) data[at + Store.FORCE + j] = 0;
      if (data[at + Store.MOTION] === Store.KINEMATIC) endJourney(data, at, this.span);
    }
    for (let i = 0; i < sleep.awake.count; i++) {
      const { at, joints } = bodies[sleep.awake.items[i] - 1];
      if (data[at + Store.MOTION] !== Store.KINEMATIC) continue;
      sleep.restKinematic(at);
      // A joint with no dynamic body is in no island, and still has readings.
      for (let n = 0; n < joints.length; n++) {
        joints[n].observe(data, false);
        joints[n].commit();
      }
    }
    for (let i = 0; i < idle.length; i++) {
      idle[i].observe(data, false);
      idle[i].commit();
    }
  }

  private freezeLost(): void {
    for (let body = this.lost.pop(); body; body = this.lost.pop()) {
      body.frozen = true;
      body.configure({});
    }
  }
}
