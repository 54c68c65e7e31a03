import { Span } from '../bodies/motion.ts';
import * as Motion from '../bodies/motion.ts';
import * as Store from '../bodies/store.ts';
import * as Manifold from '../collision/manifold.ts';
import { IndexList } from '../memory/index-list.ts';
import { AXIS_STRIDE, LINEAR_A } from '../joints/measuring/axes.ts';
import { SERVO, type Law } from '../joints/law.ts';
import { gaugePull } from '../solver/drives.ts';
import { Contacts } from '../solver/contacts.ts';
import { BLOCK_STRIDE, IMPULSE, JACOBIAN, RATE, ROW_STRIDE, Rows } from '../solver/rows.ts';
import type { Mechanism } from './mechanism.ts';

const MANY_JOINT_BLOCKS = 24;

/** Mechanisms that touch, and so are solved together. One object serves each island in turn. */
export class Island {
  /** The first of a list that runs through `next`. */
  head: Mechanism | undefined = undefined;
  bodies: Float64Array = new Float64Array(0);
  /** The offsets of its dynamic bodies, and of the kinematic ones that it holds on to or touches. */
  readonly members = new IndexList();
  readonly carriers = new IndexList();
  readonly rows = new Rows();
  readonly contacts = new Contacts(this.rows);

  /** Whether proxies are standing in for welded clusters. */
  fused = false;

  /**
   * Whether it has many joints and touches something, as a fallen ragdoll does. Most contacts are found once a step, which
   * then bounds the accuracy: short substeps and a fine agreement of friction would add little but cost.
   */
  drags = false;

  mass = 0.5;
  lightest = 0.5;
  heaviest = 0.5;
  smallest = 0.5;
  largest = 0.5;

  private readonly elapsed = new Span();

  /** Becomes the island that starts with `head`, whose manifolds are in `contacts` already. */
  enter(head: Mechanism, bodies: Float64Array): void {
    const { members, carriers, contacts } = this;
    this.bodies = bodies;
    this.listMembers(head);
    carriers.count = 0;
    for (let m: Mechanism | undefined = head; m; m = m.next) {
      for (let i = 0; i < m.carriers.length; i++) carriers.push(m.carriers[i]);
      for (let i = 0; i < m.joints.length; i++) m.joints[i].beginStep();
    }
    for (let i = 0; i < 2 * contacts.count; i++) {
      const at = (contacts.pool[contacts.manifolds.items[i >> 1] + Manifold.BODY_A + (i & 1)] | 0) * Store.BODY_STRIDE;
      if (bodies[at + Store.MOTION] === Store.KINEMATIC) carriers.push(at);
    }
    for (let i = 0; i < members.count; i++) Motion.saveState(bodies, members.items[i], Store.STEP_START);
    this.elapsed.seconds = 0;
    for (let i = 0; i < carriers.count; i++) this.placeCarrier(carriers.items[i]);
  }

  listMembers(head: Mechanism): void {
    const { members } = this;
    this.head = head;
    members.count = this.mass = this.heaviest = this.largest = 0;
    this.lightest = this.smallest = Infinity;
    for (let m: Mechanism | undefined = head; m; m = m.next) {
      for (let i = 0; i < m.offsets.length; i++) members.push(m.offsets[i]);
      this.mass += m.mass;
      this.lightest = Math.min(this.lightest, m.lightest);
      this.heaviest = Math.max(this.heaviest, m.heaviest);
      this.smallest = Math.min(this.smallest, m.smallest);
      this.largest = Math.max(this.largest, m.largest);
    }
  }

  /** Gives every law and contact its row. */
  layOut(): void {
    const { rows, bodies } = this;
    rows.clear();
    for (let m = this.head; m; m = m.next) {
      m.firstBlock = m.factoredEnd = rows.blockCount;
      for (let i = 0; i < m.ordered.length; i++) {
        const { ends, laws } = m.ordered[i];
        const first = rows.add(bodies, ends[0], ends[1], laws.list.length);
        this.assignRows(laws.list, first);
        if (ends.length > 2) rows.extend(bodies, ends[2], ends[3]);
        if (i < m.factoredJoints) m.factoredEnd = rows.blockCount;
      }
      m.endBlock = rows.blockCount;
    }
    this.drags = this.contacts.count > 0 && rows.blockCount >= MANY_JOINT_BLOCKS;
    this.contacts.load(bodies);
  }

  private assignRows(laws: readonly Law[], first: number): void {
    for (let n = 0, turning = true; n < laws.length; n++) {
      const row = (laws[n].row = first + n * ROW_STRIDE);
      turning = (n % 3 === 0 || turning) && laws[n].plainTurn;
      const endsBlock = n % 3 === 2 || n === laws.length - 1;
      if (endsBlock && turning) this.rows.markTurning(this.bodies, (row / BLOCK_STRIDE) | 0);
    }
  }

  /** Brings the joints' rows to the present poses, and starts their axes from there. */
  linearizeJoints(): void {
    const { rows, bodies } = this;
    const { data } = rows;
    for (let m = this.head; m; m = m.next) {
      const { joints, laws } = m;
      for (let i = 0; i < joints.length; i++) {
        const joint = joints[i];
        joint.measure(bodies, true);
        joint.commit();
        if (joint.ends.length === 2) continue;
        const carried = joint.laws.list[0].row + BLOCK_STRIDE + JACOBIAN;
        for (let j = 0; j < 12; j++) data[carried + j] = joint.axes[AXIS_STRIDE + LINEAR_A + j];
      }
      for (let i = 0; i < laws.length; i++) {
        const { axes, axis, row, plainTurn } = laws[i];
        // A turn has no linear parts, and the row's are zero already.
        for (let j = plainTurn ? 3 : 0; j < 12; j += plainTurn ? 6 : 3) {
          data[row + JACOBIAN + j] = axes[axis + LINEAR_A + j];
          data[row + JACOBIAN + j + 1] = axes[axis + LINEAR_A + j + 1];
          data[row + JACOBIAN + j + 2] = axes[axis + LINEAR_A + j + 2];
        }
      }
    }
    if (this.fused) rows.shiftToProxies(bodies, this.contacts.firstBlock);
    rows.respond(bodies, 0, this.contacts.firstBlock);
  }

  halfKick(span: Span, second: boolean): void {
    const { members, bodies } = this;
    for (let i = 0; i < members.count; i++) Motion.halfKick(bodies, members.items[i], span, second);
  }

  saveSubstepStart(): void {
    const { members, bodies } = this;
    for (let i = 0; i < members.count; i++) Motion.saveState(bodies, members.items[i], Store.SUBSTEP_START);
  }

  /** Moves the kinematic bodies on by the span, or back when `backwards`. */
  advanceCarriers(span: Span, backwards: boolean): void {
    this.elapsed.seconds += backwards ? -span.seconds : span.seconds;
    for (let i = 0; i < this.carriers.count; i++) this.placeCarrier(this.carriers.items[i]);
  }

  /** Turns the impulses of the substep that has just ended into forces, adds them to the loads, and moves targets on. */
  recordForces(substep: Span, step: Span): void {
    const { data } = this.rows;
    const perSecond = 1 / substep.seconds;
    for (let m = this.head; m; m = m.next) {
      const { joints, laws } = m;
      for (let i = 0; i < laws.length; i++) {
        const law = laws[i];
        law.force = data[law.row + IMPULSE] * perSecond;
        if (law.role !== 'hold' || law.speed === 0) continue;
        law.target += law.speed * substep.seconds;
        law.high += law.speed * substep.seconds;
      }
      for (let i = 0; i < joints.length; i++)
        joints[i].load.record(joints[i].laws.list, joints[i].reach, substep, step);
    }
    this.contacts.recordForces(substep);
  }

  /** Brings every reading up to date, and hands the contacts' forces back. */
  leave(step: Span): void {
    const { rows, bodies } = this;
    for (let m = this.head; m; m = m.next) {
      const { joints, laws } = m;
      for (let i = 0; i < joints.length; i++) {
        joints[i].observe(bodies, false);
        joints[i].commit();
        joints[i].load.weigh(joints[i].settings.breakages, step);
      }
      for (let i = 0; !m.rigid && i < laws.length; i++) {
        const law = laws[i];
        if (law.role !== 'motor') continue;
        rows.measureRate(bodies, law.row);
        law.earlierRate = law.rate;
        law.rate = rows.data[law.row + RATE];
        if (law.kind === SERVO) gaugePull(law, step);
      }
    }
    this.contacts.unload();
  }

  /** A kinematic body keeps its state at the step's start in SUBSTEP_START, so each island can move it through the step. */
  private placeCarrier(at: number): void {
    if (this.bodies[at + Store.ASLEEP] === 0) Motion.drift(this.bodies, at, this.elapsed);
  }
}
