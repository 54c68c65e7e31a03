import type { InputView } from '../../nodes/analysis/node-view.ts';
import { viewRig } from '../../nodes/analysis/rig-view.ts';
import type { Value } from '../../nodes/catalog/declaration.ts';
import { setParams } from '../../nodes/document/edits.ts';
import { sameJson } from '../../nodes/document/json.ts';
import type { Rig } from '../../nodes/document/rig.ts';
import { keepJoined } from '../../nodes/editing/keep-joined.ts';
import { keepLength } from '../../nodes/editing/keep-length.ts';
import { keepSize } from '../../nodes/editing/keep-size.ts';
import { keepStanding } from '../../nodes/editing/keep-standing.ts';
import { keepStrutsTuned } from '../../nodes/editing/struts.ts';
import { findName } from '../../nodes/values/names.ts';

/** A node's new value, given its present one: setting the y of several vectors leaves each its own x and z. */
export type NewValue = (input: InputView) => Value;

/** Sets a parameter on each node. A default is left out of the file, and so is any other spelling of its name. */
export function setParamAlone(rig: Rig, ids: Iterable<string>, name: string, newValue: NewValue): Rig {
  const view = viewRig(rig);
  return setParams(rig, ids, (node) => {
    const { type, inputs } = view.node(node.id) ?? {};
    const input = inputs?.find((each) => each.name === name);
    if (!type || !input) return {};
    const value = newValue(input);
    const spellings = Object.keys(node.params).filter((key) => findName(key, type.inputs) === name);
    return {
      ...Object.fromEntries(spellings.map((key) => [key, undefined])),
      [name]: sameJson(value, type.inputs[name].default as Value) ? undefined : (value ?? undefined),
    };
  });
}

/** What has to keep up with each parameter. */
const KEEP_UP = new Map(
  Object.entries({
    shape: keepSize,
    size: keepStanding,
    radius: keepStanding,
    length: keepStanding,
    mass: keepStrutsTuned,
    density: keepStrutsTuned,
    attached: keepLength,
  }),
);

/** Sets a parameter, and the values that have to keep up with it. */
export function setParam(rig: Rig, ids: Iterable<string>, name: string, newValue: NewValue): Rig {
  const all = [...ids];
  const keepUp = KEEP_UP.get(name);
  const after = setParamAlone(rig, all, name, newValue);
  if (name === 'position' || name === 'rotation') return keepJoined(rig, after, all);
  return keepUp ? all.reduce((open, id) => keepUp(rig, open, id), after) : after;
}
