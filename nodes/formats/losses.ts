import { quote } from '../values/names.ts';

const MOST_NAMED = 5;

/** What a conversion could not carry. A cause is told once, however many things it befalls. */
export class Losses {
  private readonly subjects = new Map<string, Set<string>>();

  /** `cause` is one or more whole sentences, and `subject` the name of what it befell. */
  add(cause: string, subject?: string): void {
    const names = this.subjects.get(cause) ?? new Set();
    this.subjects.set(cause, subject === undefined ? names : names.add(subject));
  }

  list(): string[] {
    return [...this.subjects].map(([cause, subjects]) => {
      if (subjects.size === 0) return cause;
      const named = [...subjects].slice(0, MOST_NAMED).map(quote).join(', ');
      const more = subjects.size > MOST_NAMED ? ` and ${subjects.size - MOST_NAMED} more` : '';
      return `${named}${more}: ${cause}`;
    });
  }
}
