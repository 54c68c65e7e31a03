export const EXIT = { done: 0, faultyRig: 1, cannotStart: 2 } as const;

export type ExitStatus = (typeof EXIT)[keyof typeof EXIT];

/** Wrong usage or an unreadable file. Its message is all that the user sees. */
export class CannotStart extends Error {}
