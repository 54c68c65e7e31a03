// A student without a window: the editor's own edits and checker, on a simulation that follows them as the editor's does.
import { setParam } from '../../../editor/fields/set-param.ts';
import { addNode, connect, removeNodes, setMuted } from '../../../nodes/document/edits.ts';
import { idForType } from '../../../nodes/document/ids.ts';
import { setWatched } from '../../../nodes/document/watching.ts';
import { changeJointType } from '../../../nodes/editing/change-joint-type.ts';
import { fitToWire } from '../../../nodes/editing/fit-to-wire.ts';
import { keepFitted } from '../../../nodes/editing/keep-fitted.ts';
import { startingParams } from '../../../nodes/editing/starting-values.ts';
import { isQuestion, StepChecker } from '../../../nodes/lessons/checker.ts';
import { pointConstraintOf } from '../../../nodes/lessons/point-constraint.ts';
import { Simulation } from '../../../nodes/simulation/simulation.ts';

/** The editor gets readings about this often. */
const STEPS_BETWEEN_LOOKS = 5;

export class Student {
  constructor(rig) {
    this.rig = rig;
    this.simulation = new Simulation(rig);
  }

  begin({ checks }) {
    this.checks = checks;
    this.checker = new StepChecker(checks);
    this.look();
  }

  look() {
    const { rig, simulation, checker } = this;
    const readings = simulation.readings(checker.watched(rig));
    const read = (address) => readings.get(address.split('.')[0])?.[address.split('.')[1]];
    this.met = checker.look({ rig, time: simulation.time, read });
    return this;
  }

  wait(seconds, afterStep) {
    for (let i = 1; i <= seconds * this.simulation.rate; i++) {
      this.simulation.step();
      afterStep?.();
      if (i % STEPS_BETWEEN_LOOKS === 0) this.look();
    }
    return this;
  }

  edit(rig) {
    this.simulation.update((this.rig = keepFitted(this.rig, rig)));
    return this.look();
  }

  did(deed) {
    this.checker.note(deed, this.rig);
    return this.look();
  }

  set(address, value) {
    const [id, name] = address.split('.');
    return this.edit(setParam(this.rig, [id], name, () => value));
  }

  add(type) {
    return this.edit(addNode(this.rig, { type, id: idForType(type), params: startingParams(this.rig, type) }).rig);
  }

  wire(from, to) {
    return this.edit(fitToWire(connect(this.rig, { from, to }), { from, to }));
  }

  /** As a click on Add beside one of a joint's sockets. */
  give(joint, socket, type = socket) {
    return this.add(type).wire(`${idForType(type)}.${socket}`, `${joint}.${socket}`);
  }

  retype = (id, type) => this.edit(changeJointType(this.rig, [id], type).rig);
  remove = (id) => this.edit(removeNodes(this.rig, [id]));
  unmute = (id) => this.edit(setMuted(this.rig, [id], false));
  plot = (address) => this.edit(setWatched(this.rig, { plots: [address] }));
  open = (panel) => this.did({ kind: 'opened', panel });

  restart() {
    this.simulation.restart();
    return this.did({ kind: 'command', command: 'run.restart' });
  }

  press(node) {
    this.simulation.send({ type: 'button', node, down: true });
    this.wait(0.1).simulation.send({ type: 'button', node, down: false });
    return this;
  }

  drag(node, by, seconds = 1, from = [0, 0, 0]) {
    const point = this.read(`${node}.position`).map((part, i) => part + from[i]);
    this.simulation.grab(node, point);
    this.simulation.moveGrab(point.map((part, i) => part + by[i]));
    this.did({ kind: 'dragged', node }).wait(seconds).simulation.releaseGrab();
    return this;
  }

  /** Answers the first open question, after showing that a wrong answer would not have done. */
  answer(right) {
    const index = this.checks.findIndex((check, i) => isQuestion(check) && !this.met[i]);
    const wrong = this.checks[index].choices?.filter((choice) => choice !== right) ?? [right * 1.3 + 0.01];
    if (wrong.some((answer) => this.checker.answer(index, answer))) throw new Error('A wrong answer passes.');
    if (!this.checker.answer(index, right)) throw new Error(`${right} is refused for "${this.checks[index].text}".`);
    return this.look();
  }

  read = (address) => this.simulation.read(address);
  matrix = (joint) => pointConstraintOf(this.simulation.world, this.simulation.subjectOf(joint));

  /** A reading after each step of the next seconds. */
  trace(address, seconds) {
    const values = [];
    this.wait(seconds, () => values.push(this.read(address)));
    return values;
  }
}
