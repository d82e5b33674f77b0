/** The club's lobby: who is there, and what can be done with each. */
import type { AnyActivity, Effect } from '../../app/activity.ts';
import { refusal, say, textBlock } from '../../app/effects.ts';
import { lettersOf } from '../../app/letters.ts';
import type { Choice, Menu, Message, View } from '../../app/view.ts';
import { NO_CLOCK, rememberedTerms } from '../../board/terms.ts';
import { type PageStep, venuePage, waitingRows } from '../../board/venue/lobby.ts';
import type { Lobby } from '../../board/venue/venue.ts';
import { startPosition } from '../../chess/notation/fen.ts';
import { typedInEnglish } from '../../chess/notation/typed-letters.ts';
import { parseTypedMove } from '../../chess/notation/typed-move.ts';
import { listInWords } from '../../chess/text.ts';
import type { Settings } from '../../records/settings.ts';
import type { Club, Competition, Presence } from './club.ts';
import { doingOf } from './commands.ts';
import { competitionInWords } from './competition.ts';

interface State {
  readonly lobby: Lobby;
  /** All but the member themselves. */
  readonly others: readonly Presence[];
  readonly competition?: Competition;
}

const GAME_DUE: Message = { text: 'Your next game in the tournament is due: type `ready`.', tone: 'hint' };
const MOST_NAMED = 4;
const TIMES = ['10+5', '5+3', '3+2', '15+10', NO_CLOCK];

function memberRow(member: Presence, { lobby }: State): Choice {
  const { name, rating, game } = member;
  return {
    label: name,
    detail: `${rating}, ${doingOf(member, lobby.you.id)}: Enter to ${game ? 'watch' : 'challenge'}`,
    command: `${game ? 'watch' : 'invite'} ${name}`,
  };
}

function greeting({ lobby: { you }, others }: State): string {
  const names = others.filter(({ isAway }) => !isAway).map(({ name }) => name);
  const who = names.length > MOST_NAMED ? `${names.length} other members` : listInWords(names);
  const company = names.length === 0 ? 'Nobody else is here yet.' : `${who} ${names.length > 1 ? 'are' : 'is'} here.`;
  return `Welcome, ${you.name}. Your club rating is ${you.rating}. ${company}`;
}

function menuOf(state: State): Menu {
  const { lobby, others, competition } = state;
  const rows = [
    ...waitingRows(lobby),
    ...others.map((member) => memberRow(member, state)),
    { label: 'Tournament', detail: competitionInWords(competition), command: 'tournament' },
    { label: 'Ratings', detail: "The club's list", command: 'ratings' },
    { label: 'Play the computer', detail: 'With the coach beside you', command: 'new' },
    { label: 'Home', detail: 'Your games, lessons, puzzles and drills', command: 'home' },
  ];
  return { rows };
}

/** Line mode has no menu here, since its numbers would change under the player's hands as members come and go. */
function viewOf(state: State, isPiped: boolean): Omit<View, 'commands'> {
  const rest = isPiped ? '`new` plays the computer, and `help` has the rest.' : 'Or pick a row.';
  const text = `${greeting(state)}\nType \`who\`, \`challenge NAME 10+5\` or \`watch NAME\`. ${rest}`;
  const due = state.competition?.isAwaited ? [textBlock(GAME_DUE)] : [];
  return {
    title: 'Lobby',
    isFrontPage: true,
    panel: { title: 'Lobby', tag: 'chess-coach club', blocks: [textBlock({ text }), ...due] },
    menu: isPiped ? undefined : menuOf(state),
  };
}

function invite(state: State, name: string): PageStep<State> {
  if (!name) return { state, effects: [refusal('Say whom to challenge, as in `invite NAME`.')] };
  const choices = TIMES.map((time) => ({
    label: time === NO_CLOCK ? 'No clock' : time,
    command: `challenge ${name} ${time}`,
  }));
  return { state, effects: [{ type: 'ask', question: { text: `Challenge ${name} at which time?`, choices } }] };
}

/** A first move starts a game against the computer, as it does at home. */
function otherwise(text: string, settings: Settings): Effect<never>[] {
  const move = typedInEnglish(text, lettersOf(settings), startPosition());
  if (parseTypedMove(startPosition(), move).kind !== 'move')
    return [refusal('This is the lobby. Type `who`, `challenge NAME`, or `new` to play the computer.')];
  const terms = { ...rememberedTerms(settings), color: 'white', variant: 'standard' } as const;
  return [{ type: 'open', activity: { to: 'play', terms, move } }];
}

function arrivals(before: State, { others }: State): Effect<never>[] {
  const fresh = others.filter(({ id }) => !before.others.some((known) => known.id === id));
  return fresh.map(({ name }) => say({ text: `${name} has come in.` }));
}

export function lobbyPage(club: Club, isPiped: boolean): AnyActivity {
  return venuePage<State>({
    venue: club,
    read() {
      const lobby = club.lobby();
      return { lobby, others: club.present().filter(({ id }) => id !== lobby.you.id), competition: club.competition() };
    },
    view: (state) => viewOf(state, isPiped),
    commands: [
      { name: 'invite', argument: 'NAME', summary: 'Challenge a member, picking the time from a list', run: invite },
      {
        name: 'play',
        argument: '[TERMS]',
        summary: 'Play the computer',
        run: (state, terms) => ({ state, effects: [{ type: 'lines', texts: [`new ${terms}`] }] }),
      },
    ],
    otherwise,
    tell: arrivals,
  });
}
