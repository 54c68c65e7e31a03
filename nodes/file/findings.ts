// What the reader has to say about a file. Findings carry paths; lines are looked up at the end, so clean files never pay.
import { visit } from 'jsonc-parser';
import type { Json } from '../document/rig.ts';
import type { Problem } from '../problem.ts';
import { LIMITS, Refusal } from './limits.ts';

/** The keys and indices that lead from the top of the file to a value. */
export type Path = readonly (string | number)[];

const MOST_OF_A_SEVERITY = 100;

/** The top-level key under which the next save keeps what could not be read. */
export const UNREADABLE = 'unreadable';

export class Findings {
  /** What could not be read, each with the place it came from. */
  readonly unreadable: Json[] = [];
  private readonly found: { problem: Problem; path?: Path }[] = [];
  private readonly counts = { error: 0, warning: 0 };

  /** The path of the sub-rig that is being read. */
  private root: Path = [];

  /** Runs `read` with every path taken from `root`. Its nodes have no card in the rig, so its problems name none. */
  within<T>(root: Path, read: () => T): T {
    this.root = root;
    const result = read();
    this.root = [];
    return result;
  }

  warn(message: string, path?: Path, node?: string): void {
    this.add('warning', message, path, node);
  }

  /** Reports a value that the rig has no place for, and keeps it for the next save. */
  setAside(severity: Problem['severity'], message: string, value: Json, path: Path, node?: string): void {
    if (this.unreadable.push({ at: [...this.root, ...path].join('/'), value }) > LIMITS.nodes) {
      throw new Refusal(`More than 100,000 parts of the file cannot be read. The last of them: ${message}`);
    }
    this.add(severity, `${message} Until then it is left out, and saved under "${UNREADABLE}".`, path, node);
  }

  problems(text: string): Problem[] {
    const lines = findLines(
      text,
      this.found.flatMap(({ path }) => (path ? [path] : [])),
    );
    const problems = this.found.map(({ problem, path }) => {
      const line = path && lines.get(path);
      return line ? { ...problem, message: `Line ${line}: ${problem.message}` } : problem;
    });
    for (const severity of ['error', 'warning'] as const) {
      const more = this.counts[severity] - MOST_OF_A_SEVERITY;
      if (more > 0)
        problems.push({ severity, message: `The file has ${more} more ${severity}s. Mend those above first.` });
    }
    return problems;
  }

  private add(severity: Problem['severity'], message: string, path?: Path, node?: string): void {
    if (++this.counts[severity] > MOST_OF_A_SEVERITY) return;
    const isOnCard = node !== undefined && this.root.length === 0;
    this.found.push({
      problem: { severity, message, ...(isOnCard && { node }) },
      path: path && [...this.root, ...path],
    });
  }
}

interface Branch {
  line?: number;
  /** By key in lower case, as the reader takes `Nodes` for `nodes`. */
  readonly children: Map<string, Branch>;
}

/** The line of each path, or of the nearest value around it, in one pass over the text. */
function findLines(text: string, paths: readonly Path[]): Map<Path, number | undefined> {
  if (paths.length === 0) return new Map();
  const root: Branch = { children: new Map() };
  const trails = paths.map((path) => {
    let branch = root;
    return path.map((step) => {
      const key = String(step).toLowerCase();
      const child: Branch = branch.children.get(key) ?? { children: new Map() };
      branch.children.set(key, child);
      return (branch = child);
    });
  });

  const open: { branch?: Branch; key?: string; count: number }[] = [];
  const arrive = (line: number): Branch | undefined => {
    const parent = open.at(-1);
    if (!parent) return root;
    const branch = parent.branch?.children.get(parent.key?.toLowerCase() ?? String(parent.count++));
    if (branch) branch.line ??= line + 1;
    return branch;
  };
  const begin = (_offset: number, _length: number, line: number) => void open.push({ branch: arrive(line), count: 0 });
  const end = () => void open.pop();
  visit(
    text,
    {
      onObjectBegin: begin,
      onArrayBegin: begin,
      onObjectEnd: end,
      onArrayEnd: end,
      onObjectProperty: (key) => void (open[open.length - 1].key = key),
      onLiteralValue: (_value, _offset, _length, line) => void arrive(line),
    },
    { allowTrailingComma: true },
  );
  return new Map(paths.map((path, i) => [path, trails[i].findLast((branch) => branch.line)?.line]));
}
