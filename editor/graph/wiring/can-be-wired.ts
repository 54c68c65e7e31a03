import { entered } from '../../state/document.ts';

/** Only the input of a sub-rig gives a choice, so anywhere else a socket for one would lead nowhere. */
export const canBeWired = ({ kind, wired }: { readonly kind?: string; readonly wired: boolean }): boolean =>
  kind !== 'choice' || wired || entered.value.length > 0;
