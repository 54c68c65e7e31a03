// An id that nobody chose says nothing to a player, so such a control is named after what it does.
import type { GraphNode } from '../analysis/graph.ts';
import { forMeasure } from '../catalog/quantities.ts';
import { idForType } from '../document/ids.ts';
import { isDynamic, sourceOf } from '../editing/joint-load.ts';

function chosenName({ id, source, type }: GraphNode): string | undefined {
  // A motor that was made for a joint is named after it.
  const stem = id.replace(/-\d+$/, '').replace(/.*-(?=motor$)/, '');
  return source.label || (stem === idForType(type!.type) ? undefined : id);
}

function loadName(joint: GraphNode): string {
  const body = [sourceOf(joint, 'b'), sourceOf(joint, 'a')].find(isDynamic);
  return (body && chosenName(body)) ?? chosenName(joint) ?? (body ?? joint).id;
}

/** As "winch portcullis", "turn hinges" for several joints, or "steer". */
function motorsWork({ outgoing, measure, typed }: GraphNode): string {
  const joint = outgoing[0].to;
  if (joint.type!.type === 'wheel' && measure === 'turn') return typed.freedom === 'ry' ? 'steer' : 'drive';
  const verb = joint.type!.type === 'rope' ? 'winch' : measure === 'turn' ? 'turn' : 'move';
  if (outgoing.length > 1) return `${verb} ${joint.type!.title.toLowerCase()}s`;
  return `${verb} ${loadName(joint)}`;
}

export function controlLabel(control: GraphNode): string {
  const own = chosenName(control);
  if (own) return own;
  const reached = new Set([control]);
  for (const { outgoing } of reached) {
    for (const { to, input, inputName } of outgoing) {
      if (to.type!.family === 'signal') reached.add(to);
      else if (to.type!.type === 'motor' && !chosenName(to) && to.outgoing[0]?.to.type?.joint) return motorsWork(to);
      else if (to.type!.joint && input.trigger && !chosenName(to)) return `${inputName} ${loadName(to)}`;
      else return `${to.source.label || to.id} ${forMeasure(input.label, to.measure).toLowerCase()}`;
    }
  }
  return control.id;
}
