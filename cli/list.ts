// Tells someone who was sent a rig file what its nodes are called, and what can be read from them.
import { analyze } from '../nodes/analysis/analyze.ts';
import type { NodeType } from '../nodes/catalog/declaration.ts';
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

export async function list(file: string): Promise<ExitStatus> {
  const { rig, problems: ofFile } = await loadRig(file);
  const simulation = new Simulation(rig);
  const keys = new Map(simulation.scene().controls.map(({ node, keys }) => [node, keys.map(({ code }) => code)]));
  const nodes = [...analyze(rig).nodes.values()].sort((a, b) => a.source.type.localeCompare(b.source.type, 'en'));
  const rows = nodes.map(({ id, source }) => [id, source.type, source.label ?? '', keys.get(id)?.join(', ') ?? '']);
  console.log(aligned(['ID', 'TYPE', 'LABEL', 'KEYS'], rows));
  const readings = new Map(nodes.map(({ source, type }) => [source.type, type ? readingsOf(type).join(', ') : '']));
  const readable = [...readings].filter(([, names]) => names);
  if (readable.length > 0) console.log(`\n${aligned(['TYPE', 'READINGS'], readable)}`);
  const problems = [...ofFile, ...simulation.problems];
  for (const problem of problems) console.error(problemLine(file, problem));
  return hasError(problems) ? EXIT.faultyRig : EXIT.done;
}
