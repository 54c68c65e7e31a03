import { reasonOf } from '../../nodes/problem.ts';
import type { Present, Question, RunEvent, Watcher, WatcherModule } from './extension.ts';
import type { Outcome, Report, Request } from './protocol.ts';

type Loaders<Module> = Readonly<Record<string, () => Promise<Module>>>;

const failureOf = (error: unknown): Outcome => ({ failure: reasonOf(error) });

/** The worker's on-demand code. Whatever goes wrong in it is told to its caller, and the run goes on. */
export class Extensions {
  private readonly answerers = new Map<string, Question['answer']>();
  private readonly makers = new Map<string, WatcherModule['watcher']>();
  private readonly watchers = new Map<string, Watcher<never, unknown>>();
  private readonly unloadable = new Map<string, unknown>();
  private news = new Map<string, Outcome>();

  constructor(
    private readonly questions: Loaders<Question> = {},
    private readonly watcherModules: Loaders<WatcherModule> = {},
  ) {}

  /** Loads what a request needs. */
  async load({ questions = [], watch = [] }: Request): Promise<void> {
    const attempt = (name: string, loading: Promise<unknown>) =>
      loading.catch((error: unknown) => this.unloadable.set(name, error));
    await Promise.all([
      ...questions.map(({ name }) =>
        attempt(
          name,
          this.questions[name]().then(({ answer }) => this.answerers.set(name, answer)),
        ),
      ),
      ...watch.map(({ name }) =>
        attempt(
          name,
          this.watcherModules[name]().then(({ watcher }) => this.makers.set(name, watcher)),
        ),
      ),
    ]);
  }

  configure(watch: Request['watch'] = [], present: Present): void {
    for (const { name, settings } of watch) {
      if (settings === undefined) this.watchers.delete(name);
      else
        this.guard(name, () => {
          if (!this.watchers.has(name)) this.watchers.set(name, this.loaded(this.makers, name)());
          this.watchers.get(name)!.configure(settings as never, present);
        });
    }
  }

  step(present: Present): void {
    for (const [name, watcher] of this.watchers) this.guard(name, () => watcher.step?.(present));
  }

  notice(event: RunEvent, present: Present): void {
    for (const [name, watcher] of this.watchers) this.guard(name, () => watcher.notice?.(event, present));
  }

  report(questions: Request['questions'], present: Present): Pick<Report, 'answers' | 'watched'> {
    for (const [name, watcher] of this.watchers) {
      this.guard(name, () => {
        const value = watcher.report(present);
        if (value !== undefined) this.news.set(name, { value });
      });
    }
    const watched = this.news;
    this.news = new Map();
    const answers = questions?.map(({ name, query }) => {
      try {
        return { value: this.loaded(this.answerers, name)(present, query as never) };
      } catch (error) {
        return failureOf(error);
      }
    });
    return { answers, watched };
  }

  private loaded<Code>(all: ReadonlyMap<string, Code>, name: string): Code {
    if (!all.has(name)) throw this.unloadable.get(name);
    return all.get(name)!;
  }

  /** A watcher that throws is dropped, until it is configured again. */
  private guard(name: string, call: () => void): void {
    try {
      call();
    } catch (error) {
      this.watchers.delete(name);
      this.news.set(name, failureOf(error));
    }
  }
}
