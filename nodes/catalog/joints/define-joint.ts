// What all joint nodes share: their outputs, their checks, and how they enter the run and follow their inputs.
import type { Joint } from '../../../engine/index.ts';
import type { Change, Inputs, NodeType, Report, Stage, Start, Values } from '../declaration.ts';
import { attachmentNow, buildJoint } from './attachment.ts';
import type { JointForm } from './joint-form.ts';
import type { JointValues } from './joint-inputs.ts';
import { commonOutputs, type JointOutputs, type MainLabels } from './joint-outputs.ts';
import { checkStart } from './start-checks.ts';

export type JointHeading = Pick<NodeType, 'type' | 'title' | 'help' | 'aliases'>;

interface JointDeclaration<V> extends JointHeading, Pick<NodeType, 'card'> {
  readonly inputs: Inputs;
  readonly form: JointForm<V>;
  readonly outputs?: (form: JointForm) => JointOutputs;
  /** Readings that say where it is in another way. They are listed straight after its position. */
  readonly positions?: JointOutputs;
  readonly mainLabels?: MainLabels;
  /** Returns false when the joint is too faulty to be planned. */
  readonly check?: (values: V, report: Report, start: Start) => boolean;
}

function checkBodies({ a, b }: JointValues, report: Report, start: Start): boolean {
  if (a === undefined && b === undefined) report.idle('b', 'it joins nothing yet. Wire a body to B.');
  else if (a && a === b)
    report.error('a', `it joins "${a}" to itself. Wire another body to a, or leave a empty for the world.`);
  else {
    if ([a, b].every((body) => body === undefined || (body && start.values(body).motion === 'static'))) {
      report.warn('b', 'neither side can move, so it does nothing. Make one of its bodies dynamic.');
    }
    return true;
  }
  return false;
}

function follow(form: JointForm, joint: Joint, change: Change<Values>, stage: Stage): void {
  const { values, before } = change;
  const { length, springs, ...others } = form.settings(values);
  // A wire that started at 0 has left a weld rigid, and it has no freedoms for springs.
  const settings = { ...others, springs: springs.filter(({ freedom }) => joint.freedoms.includes(freedom)) };
  // An automatic length that allows for settling is a number to the engine, which would keep it whatever happened.
  const isSettled = length === null && joint.settings.length !== null;
  if (isSettled && values.ratio !== before.ratio) {
    const slack = Math.max(0, joint.length - joint.position());
    joint.configure({ ...settings, length });
    joint.configure({ length: joint.length + slack });
  }
  // A winch changes the length inside the engine, so only a new value may overwrite it.
  joint.configure(values.length === before.length ? settings : { ...settings, length });
  if (values.release && !before.release) joint.release();
  if (!values.attach || before.attach) return;
  if (form.kind === 'coupling') joint.attach();
  else if (values.a !== null && values.b !== null && values.a !== values.b) {
    if (isSettled) joint.configure({ length });
    joint.attach(attachmentNow(form.kind, joint, change, stage));
  }
}

export function defineJoint<V>({
  form: typedForm,
  outputs,
  positions,
  mainLabels,
  check,
  ...heading
}: JointDeclaration<V>): NodeType {
  const form = typedForm as JointForm;
  const { joint, position, ...others } = commonOutputs(heading.title, form, mainLabels);
  const type: NodeType<Inputs, Joint> = {
    ...heading,
    family: 'joint',
    joint: form,
    outputs: { joint, position, ...positions, ...others, ...outputs?.(form) },
    check(values, report, start) {
      if (form.kind !== 'coupling' && !checkBodies(values as JointValues, report, start)) return;
      if (check?.(values as V, report, start) === false) return;
      if (values.attached && values.a !== null && values.b !== null)
        checkStart(form.plan(values, start), form.settings(values), report);
    },
    build: (values, stage) => buildJoint(form, values, stage),
    apply: (joint, change, stage) => follow(form, joint, change, stage),
  };
  return type;
}
