import type { Runtime } from '../../app/runtime.ts';
import type { View } from '../../app/view.ts';
import type { Point, Size } from './geometry.ts';
import { followView } from './input/follow-view.ts';
import type { Key } from './input/key.ts';
import { withPalette } from './input/palette.ts';
import { press } from './input/press.ts';
import { differsOnlyInHand, INITIAL_STATE, type ScreenState } from './input/state.ts';
import { suggestionsFor } from './input/suggestions.ts';
import type { Region } from './input/target.ts';
import { Look } from './look.ts';
import type { LivePart, Scene, SmallChange } from './scene.ts';
import type { Capabilities } from './terminal/capabilities.ts';
import type { Strip } from './terminal/display.ts';
import { untilNextFace } from './text/clock-face.ts';

export type Session = Pick<Runtime, 'view' | 'send' | 'settings' | 'subscribe' | 'quit'>;

/** Joins a session's view to the screen's own state: keys go in, and the components read a scene. */
export class Controller {
  /** Each component that can be clicked or scrolled says here where it is. */
  readonly regionSources = new Set<(scene: Scene) => readonly Region[]>();
  readonly liveParts = new Set<LivePart>();
  /** Is given the lines that a small change has drawn anew. Without it, every change makes a whole frame. */
  onTouchUp: ((strips: readonly Strip[]) => void) | undefined;
  private state: ScreenState = INITIAL_STATE;
  private view: View;
  private look: Look;
  private savedTheme: string;
  private current: Scene | undefined;
  private readonly listeners = new Set<() => void>();
  /** What has changed since the last announcement. */
  private readonly changes = new Set<SmallChange | 'all'>();
  private caretSource: ((scene: Scene) => readonly Region[]) | undefined;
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
    return [...this.regionSources].flatMap((source) => source(this.scene()));
  }

  caret(): Point {
    const scene = this.scene();
    const isCaret = ({ target }: Region): boolean => target.kind === 'caret';
    if (!this.caretSource || !this.regionSources.has(this.caretSource))
      this.caretSource = [...this.regionSources].findLast((source) => source(scene).some(isCaret));
    const { x, y } = this.caretSource?.(scene).find(isCaret) ?? { x: 0, y: 0 };
    return { x, y };
  }

  /** Changes that come together, as keys typed ahead do, are announced once. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  press(key: Key): void {
    const { state, send, paste } = press(this.state, key, { view: this.view, regions: () => this.regions() });
    const isSmall = differsOnlyInHand(this.state, state);
    this.state = state;
    this.invalidate(isSmall ? 'hand' : 'all');
    if (send) this.session.send({ type: 'line', text: send });
    if (paste) this.session.send({ type: 'paste', text: paste });
  }

  resize(size: Size): void {
    this.size = size;
    this.invalidate('all');
  }

  close(): void {
    this.unsubscribe();
    this.listeners.clear();
    clearTimeout(this.tick);
    clearImmediate(this.announcement);
  }

  private refresh(isTick = false): void {
    const view = this.session.view();
    // A panel may tell the time too.
    const isSmall = isTick && JSON.stringify(view.panel) === JSON.stringify(this.view.panel);
    this.state = followView(this.state, this.view, view);
    this.view = view;
    const { theme } = this.session.settings;
    if (theme !== this.savedTheme) this.look = new Look(this.capabilities, theme);
    this.savedTheme = theme;
    this.awaitTick();
    this.invalidate(isSmall ? 'clock' : 'all');
  }

  /** No timer runs unless a clock does. */
  private awaitTick(): void {
    clearTimeout(this.tick);
    const clock = this.view.board?.players?.find((player) => player.clock?.isRunning)?.clock;
    if (clock) this.tick = setTimeout(() => this.refresh(true), untilNextFace(clock.milliseconds));
  }

  private invalidate(change: SmallChange | 'all'): void {
    this.current = undefined;
    this.changes.add(change);
    this.announcement ??= setImmediate(() => this.announce());
  }

  private announce(): void {
    const { changes, view } = this;
    // A notice or a question lies over the live parts, and the palette follows what is typed.
    const isWhole = changes.has('all') || view.notice || view.question || this.state.isPaletteOpen;
    const parts = [...this.liveParts].filter(({ follows }) => changes.has(follows));
    changes.clear();
    this.announcement = undefined;
    if (!isWhole && this.onTouchUp) this.onTouchUp(parts.flatMap((part) => this.redrawn(part)));
    else for (const listener of this.listeners) listener();
  }

  /** Those of a part's lines that are not as they were. */
  private redrawn(part: LivePart): Strip[] {
    const { lines: old } = part;
    const { x, y, width } = part.area();
    part.lines = part.draw(this.scene());
    return part.lines.flatMap((text, row) => (text === old[row] ? [] : [{ x, y: y + row, width, text }]));
  }
}
