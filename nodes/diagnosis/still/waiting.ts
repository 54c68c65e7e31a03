import { finding, type Finding } from '../finding.ts';
import type { Inquiry } from '../inquiry.ts';

/** Names the keys, buttons and knobs whose signals reach the node, or one `input` of it. */
export function waitsForPlayer(inquiry: Inquiry, id: string, opening: string, input?: string): Finding[] {
  const node = inquiry.graph.nodes.get(id)!;
  const links = node.incoming.filter(({ inputName }) => input === undefined || inputName === input);
  const upstream = new Set(links.map(({ from }) => from));
  for (const { type, incoming } of upstream)
    if (type!.family === 'signal') for (const { from } of incoming) upstream.add(from);
  const controls = inquiry.scene.controls.filter((control) => upstream.has(inquiry.graph.nodes.get(control.node)!));
  if (controls.length === 0) return [];
  const words = controls.map(({ node: control, keys }) =>
    keys.length > 0 ? `the key ${keys.map(({ cap }) => cap).join(' or ')}` : inquiry.name(control),
  );
  const nodes = [...controls.map((control) => control.node), id];
  return [finding('waiting', `${opening} waits for ${words.join(', or ')}.`, { nodes })];
}
