// What an importer and an exporter are.
import type { Rig } from '../document/rig.ts';

export interface SourceFile {
  /** Without its folder. */
  readonly name: string;
  readonly bytes: Uint8Array;
  /** Another file, by its path from this one's folder, with `/` between names. It never comes from the network. */
  readonly companion: (path: string) => Promise<Uint8Array | undefined>;
}

export interface Imported {
  readonly rig: Rig;
  /** What could not be carried, or had to be guessed: a sentence each. */
  readonly losses: readonly string[];
}

export interface Exported {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly losses: readonly string[];
}

export interface Refused {
  /** The cause, and the mend where there is one. */
  readonly refusal: string;
}

/** It throws a `Refusal` for a file that it cannot read. */
export type Importer = (file: SourceFile) => Promise<Imported>;
