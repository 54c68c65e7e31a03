// The page's side of the worker's on-demand code: the questions that wait, and who listens to which watcher.
import { notify } from '../state/notices.ts';
import type { Report, Request } from './protocol.ts';

interface Asked {
  readonly name: string;
  readonly query: unknown;
  readonly resolve: (answer: never) => void;
  readonly reject: (error: Error) => void;
}

interface Listener {
  readonly settings: unknown;
  readonly receive: (data: never) => void;
}

export class Errands {
  private waiting: Asked[] = [];
  private sent: Asked[] = [];
  private readonly listeners = new Map<string, Listener>();
  private readonly changed = new Set<string>();

  ask(asked: Asked): void {
    this.waiting.push(asked);
  }

  listen(name: string, listener: Listener | undefined): void {
    if (listener) this.listeners.set(name, listener);
    else this.listeners.delete(name);
    this.changed.add(name);
  }

  /** What the next request carries. */
  take(): Pick<Request, 'questions' | 'watch'> {
    this.sent.push(...this.waiting.splice(0));
    const watch = [...this.changed].map((name) => ({ name, settings: this.listeners.get(name)?.settings }));
    this.changed.clear();
    return { watch, questions: this.sent.map(({ name, query }) => ({ name, query })) };
  }

  deliver({ answers = [], watched = new Map() }: Report): void {
    // Questions wait for a seek to arrive, and are asked again until then.
    this.sent.splice(0, answers.length).forEach(({ resolve, reject }, index) => {
      const outcome = answers[index];
      if ('failure' in outcome) reject(new Error(outcome.failure));
      else resolve(outcome.value as never);
    });
    for (const [name, outcome] of watched) {
      if ('failure' in outcome) notify(`The ${name} could not follow the run: ${outcome.failure}`, { kind: 'error' });
      else this.listeners.get(name)?.receive(outcome.value as never);
    }
  }

  /** The worker is gone. The next one must be told of every watcher. */
  reset(): void {
    for (const { reject } of [...this.sent, ...this.waiting]) reject(new Error('The simulation has stopped.'));
    [this.sent, this.waiting] = [[], []];
    for (const name of this.listeners.keys()) this.changed.add(name);
  }
}
