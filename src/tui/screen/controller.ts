import type { Runtime } from '../../app/runtime.ts';
import type { View } from '../../app/view.ts';
import type { Point, Size } from './geometry.ts';
import { followView } from './input/follow-view.ts';
import type { Key } from './input/key.ts';
import { withPalette } from './input/palette.ts';
import { press } from './input/press.ts';
import { INITIAL_STATE, type ScreenState } from './input/state.ts';
import { suggestionsFor } from './input/suggestions.ts';
import type { Region } from './input/target.ts';
import { Look } from './look.ts';
import type { Scene } from './scene.ts';
import type { Capabilities } from './terminal/capabilities.ts';
import { untilNextFace } from './text/clock-face.ts';

export type Session = Pick<Runtime, 'view' | 'send' | 'settings' | 'subscribe' | 'quit'>;

/** Joins a session's view to the screen's own state: keys go in, and the components read a scene. */
export class Controller {
  /** Each component that can be clicked or scrolled says here where it is. */
  readonly regionSources = new Set<() => readonly Region[]>();
  private state: ScreenState = INITIAL_STATE;
  private view: View;
  private look: Look;
  private savedTheme: string;
  private current: Scene | undefined;
  private readonly listeners = new Set<() => void>();
  private tick: NodeJS.Timeout | undefined;
  private announcement: NodeJS.Immediate | undefined;
  private readonly unsubscribe: () => void;

  /** `theme` holds until the player picks another. */
  constructor(
    private readonly session: Session,
    private size: Size,
    private readonly capabilities: Capabilities,
    theme = session.settings.theme,
  ) {
    this.view = session.view();
    this.savedTheme = session.settings.theme;
    this.look = new Look(capabilities, theme);
    this.unsubscribe = session.subscribe(({ type }) => type === 'changed' && this.refresh());
    this.awaitTick();
  }

  /** The same object until something changes. */
  readonly scene = (): Scene => {
    const { state, size, look } = this;
    const { targets: showsTargets, fullscreen: isFullScreen } = this.session.settings;
    if (this.current) return this.current;
    const suggestions = state.isPaletteOpen ? [] : suggestionsFor(this.view, state.prompt);
    this.current = { view: withPalette(this.view, state), state, size, look, suggestions, showsTargets, isFullScreen };
    return this.current;
  };

  /** As they were last drawn. */
  regions(): Region[] {
    return [...this.regionSources].flatMap((source) => source());
  }

  caret(): Point {
    const { x, y } = this.regions().find(({ target }) => target.kind === 'caret') ?? { x: 0, y: 0 };
    return { x, y };
  }

  /** Changes that come together, as keys typed ahead do, are announced once. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  press(key: Key): void {
    const { state, send, paste } = press(this.state, key, { view: this.view, regions: () => this.regions() });
    this.state = state;
    this.invalidate();
    if (send) this.session.send({ type: 'line', text: send });
    if (paste) this.session.send({ type: 'paste', text: paste });
  }

  resize(size: Size): void {
    this.size = size;
    this.invalidate();
  }

  close(): void {
    this.unsubscribe();
    this.listeners.clear();
    clearTimeout(this.tick);
    clearImmediate(this.announcement);
  }

  private refresh(): void {
    const view = this.session.view();
    this.state = followView(this.state, this.view, view);
    this.view = view;
    const { theme } = this.session.settings;
    if (theme !== this.savedTheme) this.look = new Look(this.capabilities, theme);
    this.savedTheme = theme;
    this.awaitTick();
    this.invalidate();
  }

  /** No timer runs unless a clock does. */
  private awaitTick(): void {
    clearTimeout(this.tick);
    const clock = this.view.board?.players?.find((player) => player.clock?.isRunning)?.clock;
    if (clock) this.tick = setTimeout(() => this.refresh(), untilNextFace(clock.milliseconds));
  }

  private invalidate(): void {
    this.current = undefined;
    this.announcement ??= setImmediate(() => {
      this.announcement = undefined;
      for (const listener of this.listeners) listener();
    });
  }
}
