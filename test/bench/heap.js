// Counts what a thread keeps alive, from a heap snapshot. The heap's size alone cannot show a leak, since it also grows
// for as long as V8 finds functions to compile.
import { EventEmitter, once } from 'node:events';

/** The types of heap node that a program makes and can hold on to. The rest are V8's own: code, shapes and caches. */
const PROGRAM_TYPES = ['object', 'closure', 'native', 'regexp', 'string', 'concatenated string', 'sliced string'];
/** V8's and the browser's own, though of those types. The browser keeps a bounded number of performance entries. */
const BROWSERS_OWN = /^(system \/ (?!Context)|blink::|Performance|LayoutShift|DOMRectReadOnly|\w*ContentfulPaint)/;
/** A kind leaks if it gains this many objects for each repetition. */
const LEAK_RATE = 0.5;

/** A session with the page's worker, with the part of a Playwright session's interface that is used here. */
export async function attachToWorker(client) {
  const attached = once(client, 'Target.attachedToTarget');
  await client.send('Target.setAutoAttach', { autoAttach: true, waitForDebuggerOnStart: false, flatten: false });
  const [{ sessionId }] = await attached;
  const session = new EventEmitter();
  client.on('Target.receivedMessageFromTarget', ({ message }) => {
    const { id, method, params } = JSON.parse(message);
    session.emit(method ?? `reply ${id}`, params);
  });
  let lastId = 0;
  async function send(method) {
    const reply = once(session, `reply ${++lastId}`);
    await client.send('Target.sendMessageToTarget', { sessionId, message: JSON.stringify({ id: lastId, method }) });
    await reply;
  }
  return Object.assign(session, { send });
}

async function takeSnapshot(session) {
  const chunks = [];
  const keep = ({ chunk }) => chunks.push(chunk);
  session.on('HeapProfiler.addHeapSnapshotChunk', keep);
  await session.send('HeapProfiler.collectGarbage');
  await session.send('HeapProfiler.takeHeapSnapshot');
  session.off('HeapProfiler.addHeapSnapshotChunk', keep);
  return JSON.parse(chunks.join(''));
}

/** The live objects by constructor, and their totals. */
export async function countObjects(session) {
  const { snapshot, nodes, strings } = await takeSnapshot(session);
  const { node_fields: fields, node_types: fieldTypes } = snapshot.meta;
  const [typeAt, nameAt, sizeAt] = ['type', 'name', 'self_size'].map((field) => fields.indexOf(field));
  const counts = new Map();
  const totals = { objects: 0, 'their kB': 0, 'compiled code kB': 0, 'other kB': 0 };
  for (let at = 0; at < nodes.length; at += fields.length) {
    const [type, name] = [fieldTypes[typeAt][nodes[at + typeAt]], strings[nodes[at + nameAt]]];
    const isProgram = PROGRAM_TYPES.includes(type) && !BROWSERS_OWN.test(name);
    totals[isProgram ? 'their kB' : type === 'code' ? 'compiled code kB' : 'other kB'] += nodes[at + sizeAt] / 1000;
    if (!isProgram) continue;
    // An element is named with its attributes, and a string by its text.
    const kind = type.endsWith('string') ? '(string)' : name.replace(/^(<\S+) .*/s, '$1>');
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    totals.objects++;
  }
  return { counts, totals: Object.fromEntries(Object.entries(totals).map(([name, sum]) => [name, Math.round(sum)])) };
}

/** The kinds of object that grow with the repetitions from each count to the next. A cache that fills once does not. */
export function growing(tallies, repetitionsBetween) {
  const gainsOf = (kind) =>
    tallies.slice(1).map(({ counts }, i) => (counts.get(kind) ?? 0) - (tallies[i].counts.get(kind) ?? 0));
  return [...tallies.at(-1).counts.keys()]
    .map((kind) => ({ kind, gains: gainsOf(kind) }))
    .filter(({ gains }) => gains.every((gain) => gain >= LEAK_RATE * repetitionsBetween));
}
