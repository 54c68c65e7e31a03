import fuzzysort from 'fuzzysort';
import type { Tint } from '../scene/face.ts';

export interface Entry {
  readonly title: string;
  /** Entries are listed under their groups until something is typed. */
  readonly group: string;
  readonly tint?: Tint;
  /** A word or two beside the title. */
  readonly detail?: string;
  readonly help?: string;
  /** Other names that find it. */
  readonly aliases?: readonly string[];
  choose(): void;
}

export interface Match {
  readonly entry: Entry;
  /** The other name that it was found by. */
  readonly alias?: string;
}

/** Scores run from 0 to 1. Below this, letters are scattered so widely that the match is chance. */
const WEAKEST_MATCH = 0.4;
const ALIAS_WEIGHT = 0.95;
const HELP_SCORE = 0.1;

/** "swing-twist", "Swing Twist" and "swingTwist" are one name. */
function squeezed(name: string): string {
  return name.toLowerCase().replace(/[\s_-]+/g, '');
}

function nameScore(query: string, name: string): number {
  if (squeezed(query) === squeezed(name)) return 1;
  const score = fuzzysort.single(query, name)?.score ?? 0;
  return score < WEAKEST_MATCH ? 0 : score * ALIAS_WEIGHT * ALIAS_WEIGHT;
}

function score(query: string, entry: Entry): Match & { score: number } {
  // Engines call a hinge a "RevoluteJoint" or a "HingeConstraint". A "distance joint" is no signal, a "ball joint" no body.
  const bare =
    entry.tint === 'signal' || entry.tint === 'body' ? query : query.replace(/(?<=\S)[\s_-]*(joint|constraint)$/i, '');
  const scoreOf = (name: string) => Math.max(nameScore(query, name), bare === query ? 0 : nameScore(bare, name) * 0.9);
  let best: Match & { score: number } = { entry, score: scoreOf(entry.title) };
  for (const alias of entry.aliases ?? []) {
    const aliasScore = scoreOf(alias) * ALIAS_WEIGHT;
    if (aliasScore > best.score) best = { entry, alias, score: aliasScore };
  }
  if (best.score > 0) return best;
  const text = `${entry.title} ${entry.detail ?? ''} ${entry.group} ${entry.help ?? ''}`.toLowerCase();
  const words = query.toLowerCase().split(/\s+/);
  return { entry, score: words.every((word) => text.includes(word)) ? HELP_SCORE : 0 };
}

/** The entries that match by title, by another name or by the words of their help, the best first. */
export function search(entries: readonly Entry[], typed: string): Match[] {
  const query = typed.trim();
  if (query === '') return entries.map((entry) => ({ entry }));
  return entries
    .map((entry) => score(query, entry))
    .filter((match) => match.score > 0)
    .sort((a, b) => b.score - a.score);
}
