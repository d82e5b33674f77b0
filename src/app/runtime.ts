import { printable } from '../chess/text.ts';
import type { Settings } from '../records/settings.ts';
import type { AnyActivity, Effect, Input, Opener, Opening, PastedText, Step, Task } from './activity.ts';
import { blockIn, lettersOf, viewIn } from './letters.ts';
import { activityOf, isActivity, type RouteTable } from './router.ts';
import type { Services } from './services.ts';
import { type CommonCommand, LateReply } from './shell/page.ts';
import { failure, withShell } from './shell/shell.ts';
import type { Block, View } from './view.ts';

export type RuntimeEvent =
  | { readonly type: 'changed' | 'bell' | 'quit' }
  /** Another activity is on top: a new one, or one that was underneath. */
  | { readonly type: 'opened' }
  | { readonly type: 'said'; readonly blocks: readonly Block[] };

interface Running {
  readonly controller: AbortController;
  readonly isBackground: boolean;
}

interface Frame {
  readonly activity: AnyActivity;
  readonly tasks: Map<string, Running>;
  state: unknown;
}

const LOADING = 'loading an activity';
/** Beyond this many open activities the lowest is closed, so that a long session does not grow. */
const DEEPEST = 20;

const messageOf = (error: unknown): string => printable(error instanceof Error ? error.message : String(error));

/** Runs a stack of activities: feeds them input, carries out their effects, and tells listeners what to show. */
export class Runtime {
  settings: Settings;
  private readonly stack: Frame[] = [];
  private readonly listeners = new Set<(event: RuntimeEvent) => void>();
  private readonly jobs: (() => void)[] = [];
  private readonly waiting: (() => void)[] = [];
  private readonly unread: (Input | PastedText)[] = [];
  private readonly unheard: Effect<never>[] = [];
  private isOver = false;

  /** `forThisRun` holds until the player changes it, and is not remembered. When the last activity closes, `afterLast`
   * opens; without it, the program ends. `commands` work everywhere, as a club's `challenge` does. */
  constructor(
    private readonly services: Services,
    private readonly routes: RouteTable,
    forThisRun: Partial<Settings> = {},
    private readonly afterLast?: Opener,
    private readonly commands?: readonly CommonCommand[],
  ) {
    this.settings = { ...services.store.settings.read(), ...forThisRun };
  }

  get hasQuit(): boolean {
    return this.isOver;
  }

  /** Puts an activity on top. Nothing can be viewed or sent before the first. */
  open(activity: AnyActivity): void {
    this.enqueue(() => this.push(activity, 'open'));
    if (this.unheard.length > 0) this.hear(this.unheard.splice(0));
  }

  /** News from outside, such as a challenge: its effects are carried out as those of the activity on top. */
  hear(effects: readonly Effect<never>[]): void {
    if (this.stack.length === 0) this.unheard.push(...effects);
    else this.enqueue(() => this.deliver(this.top, new LateReply({ effects })));
  }

  send(input: Input | PastedText): void {
    this.enqueue(() => ('text' in input ? this.unread.push(input) : this.deliver(this.top, input)));
  }

  view(): View {
    return viewIn(this.top.activity.view(this.top.state, this.services.now(), this.settings), lettersOf(this.settings));
  }

  subscribe(listener: (event: RuntimeEvent) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Resolves once only background tasks are left. */
  settled(): Promise<void> {
    return this.isSettled() ? Promise.resolve() : new Promise((resolve) => this.waiting.push(resolve));
  }

  /** Pauses the activity, which saves it before this returns, and stops every task. */
  quit(): void {
    this.enqueue(() => this.end());
  }

  private get top(): Frame {
    return this.stack[this.stack.length - 1];
  }

  private isSettled(): boolean {
    return this.stack.every((frame) => [...frame.tasks.values()].every((task) => task.isBackground));
  }

  private emit(event: RuntimeEvent): void {
    for (const listener of [...this.listeners]) listener(event);
  }

  /** One job at a time, so that no update starts while the effects of another are being carried out. */
  private enqueue(job: () => void): void {
    if (this.isOver || this.jobs.push(job) > 1) return;
    try {
      for (const next of this.jobs) {
        if (this.isOver) break;
        next();
        this.readLine();
        this.tellOfStore();
      }
    } finally {
      this.jobs.length = 0;
    }
    this.emit({ type: this.isOver ? 'quit' : 'changed' });
    if (this.isSettled()) for (const resolve of this.waiting.splice(0)) resolve();
  }

  /** A line typed while an activity loads is meant for that activity, and waits for it. */
  private readLine(): void {
    if (this.unread.length === 0 || this.top.tasks.has(LOADING)) return;
    this.deliver(this.top, this.unread.shift());
    if (this.unread.length > 0) this.enqueue(() => {});
  }

  private deliver(frame: Frame, event: unknown): void {
    this.apply(frame, frame.activity.update(frame.state, event, this.services.now(), this.settings));
  }

  private apply(frame: Frame, { state, effects = [] }: Step<unknown, unknown>): void {
    frame.state = state;
    for (const effect of effects) if (!this.isOver && this.stack.includes(frame)) this.perform(frame, effect);
  }

  private perform(frame: Frame, effect: Effect<unknown>): void {
    if (effect.type === 'task') this.startTask(frame, effect);
    else if (effect.type === 'cancel') this.cancel(frame, effect.id);
    else if (effect.type === 'settings') this.changeSettings(effect.change);
    else if (frame !== this.top) return;
    else if (effect.type === 'say') this.say(effect.blocks);
    else if (effect.type === 'lines')
      this.unread.unshift(...effect.texts.map((text): Input => ({ type: 'line', text })));
    else if (effect.type === 'bell' && this.settings.sound) this.emit(effect);
    else if ('activity' in effect) this.load(effect.activity, effect.type);
    else if (effect.type === 'close') this.close();
    else if (effect.type === 'quit') this.end();
  }

  private say(blocks: readonly Block[]): void {
    this.emit({ type: 'said', blocks: blocks.map((block) => blockIn(block, lettersOf(this.settings))) });
  }

  private startTask(frame: Frame, task: Task<unknown>): void {
    this.cancel(frame, task.id);
    const controller = new AbortController();
    const { signal } = controller;
    frame.tasks.set(task.id, { controller, isBackground: task.isBackground ?? false });
    const report = (event: unknown, isLast: boolean): void =>
      this.enqueue(() => {
        if (signal.aborted) return;
        if (isLast) this.cancel(frame, task.id);
        if (event !== undefined) this.deliver(frame, event);
      });
    const run = async (): Promise<unknown> => task.run(this.services, signal, (event) => report(event, false));
    run()
      .catch((error) => (task.failed ?? failure)(messageOf(error)))
      .then((event) => report(event, true));
  }

  private cancel(frame: Frame, id: string): void {
    frame.tasks.get(id)?.controller.abort();
    frame.tasks.delete(id);
  }

  private cancelAll(frame: Frame): void {
    for (const id of [...frame.tasks.keys()]) this.cancel(frame, id);
  }

  private changeSettings(change: Partial<Settings>): void {
    this.settings = { ...this.settings, ...change };
    this.services.store.settings.write(change).then(() => this.enqueue(() => this.tellOfStore()));
  }

  private tellOfStore(): void {
    const notices = this.services.store.takeNotices();
    if (notices.length > 0) this.deliver(this.top, failure(notices.join(' ')));
  }

  private load(opener: Opener, opening: Opening): void {
    if (isActivity(opener)) {
      this.push(opener, opening);
      return;
    }
    const run = async (services: Services, signal: AbortSignal): Promise<undefined> => {
      const activity = await activityOf(opener, this.routes, services);
      if (!signal.aborted) this.enqueue(() => this.push(activity, opening));
    };
    this.startTask(this.top, { type: 'task', id: LOADING, run });
  }

  private push(activity: AnyActivity, opening: Opening): void {
    const kept = { open: this.stack.length, replace: this.stack.length - 1, restart: 0 }[opening];
    this.leave(kept);
    if (this.stack.length === DEEPEST) this.cancelAll(this.stack.shift() as Frame);
    const shell = withShell(activity, this.stack.length > 0, { places: this.services.places, commands: this.commands });
    const frame = { activity: shell, tasks: new Map(), state: undefined };
    this.stack.push(frame);
    this.emit({ type: 'opened' });
    this.apply(frame, frame.activity.start(this.services.now(), this.settings));
  }

  /** Pauses the activity on top, and closes all but the lowest `kept`. */
  private leave(kept: number): void {
    if (this.stack.length > 0) this.deliver(this.top, { type: 'pause' });
    for (const frame of this.stack.splice(kept)) this.cancelAll(frame);
  }

  private close(): void {
    if (this.stack.length === 1) {
      if (this.afterLast) this.load(this.afterLast, 'restart');
      else this.end();
      return;
    }
    this.leave(this.stack.length - 1);
    this.emit({ type: 'opened' });
    this.deliver(this.top, { type: 'resume' });
  }

  private end(): void {
    this.leave(this.stack.length);
    for (const frame of this.stack) this.cancelAll(frame);
    this.isOver = true;
  }
}
