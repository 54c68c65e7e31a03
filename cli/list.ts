// Tells someone who was sent a rig file what its nodes are called, how large its bodies are, and what can be read.
import { toEuler } from '../engine/math/quaternion.ts';
import { add, scale, subtract, type Vec3 } from '../engine/math/vector.ts';
import { analyze } from '../nodes/analysis/analyze.ts';
import type { GraphNode } from '../nodes/analysis/graph.ts';
import type { NodeType } from '../nodes/catalog/declaration.ts';
import { DEGREE } from '../nodes/catalog/quantities.ts';
import { boundsOfPoints, cornersOf } from '../nodes/editing/bulk.ts';
import type { SceneBody } from '../nodes/scene/scene.ts';
import { Simulation } from '../nodes/simulation/simulation.ts';
import { EXIT, type ExitStatus } from './exit.ts';
import { hasError, loadRig, printable, problemLine } from './rig-file.ts';

export const readingsOf = ({ outputs }: NodeType): string[] =>
  Object.keys(outputs).filter((name) => outputs[name].read);

/** Columns that line up. One that is empty under its heading is left out. */
function aligned(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  const columns = headings.flatMap((heading, i) => {
    const widest = rows.reduce((most, row) => Math.max(most, row[i].length), 0);
    return widest > 0 || i === 0 ? [{ i, width: Math.max(widest, heading.length) }] : [];
  });
  const line = (row: readonly string[]) => columns.map(({ i, width }) => printable(row[i]).padEnd(width)).join('  ');
  return [headings, ...rows].map((row) => line(row).trimEnd()).join('\n');
}

const BODY_HEADINGS = ['BODY', 'SHAPE', 'SIZE', 'MIDDLE', 'POSITION', 'ROTATION'];

const vectorText = (vector: Vec3): string => vector.map((value) => Math.round(value * 1000) / 1000).join(', ');

/** What it takes to model a mesh for a body: the box around it in its own axes, and where those axes start. */
function bodyRow({ node, parts, start }: SceneBody): string[] {
  const { min, max } = boundsOfPoints(cornersOf(parts));
  const shape = parts[0].shape.type + (parts.length > 1 ? ` + ${parts.length - 1}` : '');
  const rotation = scale(toEuler(start.quaternion), 1 / DEGREE);
  return [node, shape, ...[subtract(max, min), scale(add(min, max), 0.5), start.position, rotation].map(vectorText)];
}

/** A key of an axis comes with what it adds, which a stick in its place has to match. */
function keyText(code: string, node: GraphNode | undefined): string {
  if (node?.source.type !== 'keyAxis') return code;
  const adds = Number(node.values.scale) * (code === node.values.positive ? 1 : -1);
  return `${code} (${adds > 0 ? '+' : ''}${adds})`;
}

export async function list(file: string): Promise<ExitStatus> {
  const { rig, problems: ofFile } = await loadRig(file);
  const simulation = new Simulation(rig);
  const { bodies, controls } = simulation.scene();
  const about = [rig.name, rig.description].filter(Boolean).join('\n');
  if (about) console.log(`${about.split('\n').map(printable).join('\n')}\n`);
  const graph = analyze(rig);
  const keys = new Map(
    controls.map(({ node, keys }) => [node, keys.map(({ code }) => keyText(code, graph.nodes.get(node)))]),
  );
  const nodes = [...graph.nodes.values()].sort((a, b) => a.source.type.localeCompare(b.source.type, 'en'));
  // Controls come first, since a game starts from them and a vehicle's parts can fill a screen.
  const controlsFirst = [...nodes].sort((a, b) => Number(keys.has(b.id)) - Number(keys.has(a.id)));
  const rows = controlsFirst.map(({ id, source }) => [
    id,
    source.type,
    source.label ?? controls.find(({ node, label }) => node === id && label !== id)?.label ?? '',
    keys.get(id)?.join(', ') ?? '',
  ]);
  console.log(aligned(['ID', 'TYPE', 'LABEL', 'KEYS'], rows));
  if (bodies.length > 0) console.log(`\n${aligned(BODY_HEADINGS, bodies.map(bodyRow))}`);
  const readings = new Map(nodes.map(({ source, type }) => [source.type, type ? readingsOf(type).join(', ') : '']));
  const readable = [...readings].filter(([, names]) => names);
  if (readable.length > 0) console.log(`\n${aligned(['TYPE', 'READINGS'], readable)}`);
  const problems = [...ofFile, ...simulation.problems];
  for (const problem of problems) console.error(problemLine(file, problem));
  return hasError(problems) ? EXIT.faultyRig : EXIT.done;
}
