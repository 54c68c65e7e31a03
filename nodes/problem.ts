/** Something wrong with a rig. The message names the node, the cause and the mend. */
export interface Problem {
  readonly severity: 'error' | 'warning';
  readonly message: string;
  /** The id of the node at fault. */
  readonly node?: string;
  /** Its parameter or socket at fault. */
  readonly input?: string;
}

/** What to say of whatever has been thrown. */
export const reasonOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
