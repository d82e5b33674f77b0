/** A page of a venue that keeps itself up to date, and the rows that every lobby has. */
import type { Activity, Effect, Step } from '../../app/activity.ts';
import { type CommandTable, offered, runOrRefuse } from '../../app/commands.ts';
import type { Choice, View } from '../../app/view.ts';
import type { Settings } from '../../records/settings.ts';
import { offerInWords } from './challenges.ts';
import { following } from './following.ts';
import { challengesTo, type Lobby, nameAndRating, type Venue } from './venue.ts';

export type PageStep<State> = Step<State, never>;

export interface VenuePage<State> {
  readonly venue: Venue;
  /** How things stand now. */
  read(): State;
  view(state: State): Omit<View, 'commands'>;
  readonly commands: CommandTable<State, PageStep<State>>;
  /** For a line that is none of the commands. */
  otherwise(text: string, settings: Settings): Effect<never>[];
  /** What line mode is told of a change. */
  tell?(before: State, after: State): Effect<never>[];
}

type Changed<State> = { readonly type: 'changed'; readonly state: State };

export function venuePage<State>(page: VenuePage<State>): Activity<State, Changed<State>> {
  const changed = (): Changed<State> => ({ type: 'changed', state: page.read() });
  return {
    start: () => ({
      state: page.read(),
      effects: [following(page.venue, (news) => (news.type === 'lobby' ? changed() : undefined), changed)],
    }),
    update(state, event, now, settings) {
      if (event.type === 'changed') return { state: event.state, effects: page.tell?.(state, event.state) };
      if (event.type !== 'line') return { state };
      const step = runOrRefuse(page.commands, state, event.text, now, settings);
      return step ?? { state, effects: page.otherwise(event.text, settings) };
    },
    view(state) {
      const { menu, ...view } = page.view(state);
      return { ...view, menu: menu && { ...menu, isLive: true }, commands: offered(page.commands, state) };
    },
  };
}

/** The player's games and challenges. */
export function waitingRows(lobby: Lobby): Choice[] {
  const { you, games, challenges } = lobby;
  const turnOf = (isYourMove?: boolean): string => (isYourMove ? 'Your move' : 'Their move');
  return [
    ...games.map(({ id, opponent, isSlow, isYourMove }) => ({
      label: `Resume: ${opponent.name}`,
      detail: isSlow ? `${turnOf(isYourMove)}, by correspondence` : 'Under way',
      command: `resume ${id}`,
    })),
    ...challengesTo(lobby).map((challenge) => ({
      label: `Accept: ${nameAndRating(challenge.from)}`,
      detail: offerInWords(challenge, you),
      command: `accept ${challenge.from.name}`,
    })),
    ...challenges
      .filter(({ from }) => from.id === you.id)
      .map((challenge) => ({
        label: `Cancel: ${challenge.to.name}`,
        detail: `Waiting for an answer: ${offerInWords(challenge, you)}`,
        command: 'cancel',
      })),
  ];
}
