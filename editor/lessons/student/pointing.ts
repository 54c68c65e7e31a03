// Rings what a step is about. The ring is a style rule, so it follows its card or button and covers nothing.
import { computed, nextTick, onMounted, onScopeDispose, watch, watchEffect } from 'vue';
import { viewRig } from '../../../nodes/analysis/rig-view.ts';
import { ownerOf, splitAddress } from '../../../nodes/document/address.ts';
import { nodeById } from '../../../nodes/document/lookup.ts';
import type { Check, Step } from '../../../nodes/document/step.ts';
import { nodesMeant, typeIn } from '../../../nodes/lessons/subjects.ts';
import { findCommand } from '../../commands/table.ts';
import { type Box, holdsBox } from '../../graph/scene/box.ts';
import { restingScene, wholeBounds } from '../../graph/scene/current.ts';
import { fit, include, paneElement, restingZoom, screenPoint, zoomTo } from '../../graph/surface/view.ts';
import { goInto, wholeRig } from '../../state/document.ts';
import { notify } from '../../state/notices.ts';
import { showInspector, solePane } from '../../state/panes.ts';
import { reveal, select, selection } from '../../state/selection.ts';
import { afterLayout } from '../after-layout.ts';
import { commandTitle } from '../check-words.ts';
import { PANELS } from '../panels.ts';
import { PROJECTOR_ZOOM } from '../projector.ts';
import { projector } from '../state.ts';
import { controlFor, readingFor } from './control.ts';

const COMMAND = 'command:';
/** Pixels left clear under a card, so that the minimap and the graph's tools do not lie over it. */
const MAP_ROOM = 90;
/** A student must be able to read the card that a step is about, even if others are then out of view. */
const LEAST_ZOOM = 0.75;
/** A graph that is all in view is not cropped to gain less than this. */
const LEAST_GAIN = 1.2;
const RING = `outline: 2px solid var(--focus) !important; outline-offset: 0; border-radius: 6px;
  scroll-margin: 8px; animation: lesson-beckon 0.9s 3`;

/** Where to act for a check to be met, in the form of a step's `point`. */
export function placeOf(step: Step, check: Check): string | undefined {
  const { kind, node, socket, command, is } = check;
  const cause = kind === 'reading' && controlFor(wholeRig.value, step, check);
  if (cause) return cause;
  if (kind === 'number') return readingFor(wholeRig.value, step, check);
  const control = kind === 'opened' ? PANELS.find(({ name }) => name === is)?.command : command;
  if (control) return COMMAND + control;
  if (kind === 'exists' && typeIn(node ?? '')) return `${COMMAND}graph.add-node`;
  return node && socket ? `${node}.${socket}` : node;
}

const quoted = (text: string) => `"${CSS.escape(text)}"`;
const isOnScreen = (selector: string) => document.querySelector(selector)?.checkVisibility() ?? false;

/** Once any glide has ended. */
function isInView(box: Box): boolean {
  const pane = paneElement.value?.getBoundingClientRect();
  const scale = restingZoom();
  const onScreen = { ...screenPoint([box.x, box.y]), width: box.width * scale, height: box.height * scale };
  return pane !== undefined && holdsBox(pane, onScreen);
}

/** `due` is the check that the student is to meet next. */
export function usePointing(place: () => string | undefined, due: () => Check | undefined) {
  const command = computed(() =>
    place()?.startsWith(COMMAND) ? findCommand(place()!.slice(COMMAND.length)) : undefined,
  );
  const address = computed(() => splitAddress(place() ?? ''));
  const node = computed(() => {
    // A muted node is no part of the run, but may be just what the step is about.
    const { id } =
      nodesMeant(wholeRig.value, address.value.node).at(-1) ?? nodeById(wholeRig.value, address.value.node) ?? {};
    return id && ownerOf(id);
  });
  /** Of a value and a reading with one name, the value is meant, unless the check looks at that reading or asks for a number. */
  const namesake = computed(() => {
    const { inputs = [], outputs = [] } = viewRig(wholeRig.value).node(node.value ?? '') ?? {};
    const [{ node: owner, socket }, check] = [address.value, due()];
    if (![inputs, outputs].every((side) => side.some(({ name }) => name === socket))) return '';
    const isRead = check?.kind !== 'value' && check?.node === owner && check.socket === socket;
    return isRead || check?.kind === 'number' ? ':is(.output, .outputs)' : ':not(.output, .outputs)';
  });
  const row = computed(() => {
    const isInspected = node.value && selection.value.size === 1 && selection.value.has(node.value);
    return isInspected && address.value.socket
      ? `.inspector [data-row=${quoted(address.value.socket)}]${namesake.value}`
      : undefined;
  });
  const button = computed(() => command.value && `[data-command=${quoted(command.value.id)}]`);

  const selectors = computed(() => {
    if (command.value)
      return [button.value, `body:not(:has(${button.value})) [data-menu=${quoted(command.value.group)}]`];
    if (!node.value) return [];
    const card = `[data-node=${quoted(node.value)}]`;
    const cardRow = `[data-card-row=${quoted(address.value.socket ?? '')}]${namesake.value}`;
    // A muted card greys all that is on it, so the ring goes on what holds it.
    return [
      `${card}:not(.muted) ${cardRow}`,
      `${card}:not(.muted, :has(${cardRow}))`,
      `.graph div:has(> ${card}.muted)`,
      row.value,
    ];
  });

  const sheet = new CSSStyleSheet();
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  onScopeDispose(() => (document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== sheet)));
  watchEffect(() => sheet.replaceSync(selectors.value.map((each) => (each ? `${each} { ${RING} }` : '')).join('\n')));

  function showCard(): void {
    const card = restingScene.value.cards.get(node.value ?? '');
    if (!card || solePane.value === 'viewport') return;
    const least = LEAST_ZOOM * (projector.value === 'on' ? PROJECTOR_ZOOM : 1);
    const isAllInView = wholeBounds.value && isInView(wholeBounds.value);
    if (isAllInView && restingZoom() * LEAST_GAIN >= least) return;
    const withRoom = () => ({ ...card, height: card.height + MAP_ROOM / restingZoom() });
    if (restingZoom() >= least && isInView(withRoom())) return;
    zoomTo((zoom) => Math.max(zoom, least));
    // Its frame holds the rest of its mechanism.
    include(restingScene.value.annotations.find((frame) => holdsBox(frame, card)));
    zoomTo((zoom) => Math.max(zoom, least));
    include(withRoom());
  }

  const showRow = () => row.value && document.querySelector(row.value)?.scrollIntoView({ block: 'nearest' });
  watch(node, showCard, { flush: 'post' });
  onMounted(() => afterLayout(showCard));
  watch(projector, () => afterLayout(showCard));
  // A graph that was out of sight has never been fitted to its pane.
  watch(solePane, (_, before) => before === 'viewport' && afterLayout(() => (fit(wholeBounds.value), showCard())));
  watch(row, showRow, { flush: 'post' });

  async function showMe(): Promise<void> {
    if (command.value && button.value && !isOnScreen(button.value))
      notify(`It is in the menus, under ${command.value.group} › ${commandTitle(command.value.id)}.`);
    // The place is then a body to take hold of, and not its card.
    if (node.value && due()?.kind === 'dragged' && solePane.value) {
      solePane.value = 'viewport';
      select([node.value]);
    } else if (node.value) {
      goInto([]);
      showInspector('details');
      reveal(node.value);
      showCard();
    }
    await nextTick();
    showRow();
    for (const ringed of selectors.value.flatMap((each) => (each ? [...document.querySelectorAll(each)] : [])))
      ringed.animate({ outlineOffset: ['12px', '0px'] }, { duration: 450, iterations: 2 });
  }

  return { canShow: computed(() => selectors.value.length > 0), showMe };
}
