// A problem's message hangs outside its card's box, so the view has to leave room for it.
import { problemsByNode } from '../../state/problems.ts';
import { type Box, boundsOf } from '../scene/box.ts';
import { restingScene } from '../scene/current.ts';
import { MESSAGE_ROOM } from '../scene/metrics.ts';

export const withMessageRoom = (card: Box): Box => ({ ...card, height: card.height + MESSAGE_ROOM });

export const cardsWithMessages = (): Box[] =>
  [...restingScene.value.cards.values()].map((card) =>
    problemsByNode.value.has(card.id) ? withMessageRoom(card) : card,
  );

/** The box around the whole graph and its messages. */
export const boundsWithMessages = (): Box | undefined =>
  boundsOf([...cardsWithMessages(), ...restingScene.value.annotations]);
