// A channel as it is shown: its name, its unit, and a line for each of its numbers.
import { splitAddress } from '../../../nodes/document/address.ts';
import { ENERGY } from '../../../nodes/document/watching.ts';
import { findName } from '../../../nodes/values/names.ts';
import { nameOf, resolved } from '../../state/resolved.ts';

export interface Line {
  readonly label: string;
  /** The name of a colour of the theme. */
  readonly color: string;
}

export interface ChannelView {
  readonly key: string;
  readonly node?: string;
  /** What it is a reading of, and which. */
  readonly subject: string;
  readonly label: string;
  readonly unit: string;
  readonly isFlag?: boolean;
  readonly lines: readonly Line[];
  /** Why it has no values. */
  readonly trouble?: string;
}

const AXES = ['x', 'y', 'z'].map((label) => ({ label, color: `--axis-${label}` }));
const ENERGIES = [
  { label: 'Kinetic', color: '--joint' },
  { label: 'Gravitational', color: '--body' },
  { label: 'Springs', color: '--motor' },
  { label: 'Total', color: '--text' },
];

export function viewChannel(key: string): ChannelView {
  if (key === ENERGY) return { key, subject: 'Whole rig', label: 'Energy', unit: 'J', lines: ENERGIES };
  const { node: id, socket } = splitAddress(key);
  const node = resolved.value.node(id);
  const name = findName(socket, node?.type?.outputs ?? {});
  const output = node?.outputs.find((each) => each.name === name && each.reading);
  if (!node || !output) {
    const trouble = node ? `${nameOf(node)} has no such reading.` : 'The rig has no such node.';
    return { key, subject: id, label: socket, unit: '', lines: [], trouble };
  }
  return {
    key,
    node: id,
    subject: nameOf(node),
    label: output.label,
    unit: output.unit,
    isFlag: output.kind === 'flag',
    lines: output.kind === 'vector' ? AXES : [{ label: output.label, color: '--body' }],
    trouble: node.status === 'running' ? undefined : `${nameOf(node)} is left out of the run.`,
  };
}

/** The name of one line, such as `Bob: Position y`. */
export const lineName = ({ subject, label, lines }: ChannelView, part: number): string =>
  `${subject}: ${label}${lines.length > 1 ? ` ${lines[part].label.toLowerCase()}` : ''}`;

export const withUnit = (name: string, unit: string): string => (unit ? `${name} (${unit})` : name);
