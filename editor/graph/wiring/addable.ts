// What the lists of new nodes offer: every type, and a body that starts round.
import type { NodeType } from '../../../nodes/catalog/declaration.ts';
import { NODE_TYPES } from '../../../nodes/catalog/node-types.ts';
import type { JsonObject } from '../../../nodes/document/rig.ts';

export interface Addable extends NodeType {
  /** Sets it apart from the plain node of its type. */
  readonly preset?: { readonly id: string; readonly detail: string; readonly params: JsonObject };
}

/** It is listed before the joint of the same name, and so is what Enter takes. */
const ballOf = (body: NodeType): Addable => ({
  ...body,
  title: 'Ball',
  help: 'A body in the shape of a sphere.',
  aliases: ['sphere'],
  preset: { id: 'ball', detail: 'round body', params: { shape: 'sphere' } },
});

export const ADDABLE = NODE_TYPES.flatMap((type): Addable[] =>
  type.type === 'body'
    ? [{ ...type, aliases: type.aliases.filter((name) => name !== 'sphere') }, ballOf(type)]
    : [type],
);
