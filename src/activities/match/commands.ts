/** A typed line: a command, or else a move. */
import { ACTIONS } from '../../app/actions.ts';
import type { Loader } from '../../app/activity.ts';
import type { CommandTable, NamedCommand } from '../../app/commands.ts';
import { notice, refusal, say, verbatim } from '../../app/effects.ts';
import { isAtLineEnd, type Navigator } from '../../board/navigator.ts';
import { readMove } from '../../board/read-move.ts';
import { placeInWords, steppingCommands } from '../../board/stepping.ts';
import { goToLobby } from '../../board/venue/attend.ts';
import { offerRematch, REMATCH } from '../../board/venue/challenges.ts';
import { errand } from '../../board/venue/errand.ts';
import { canAbort, isUnderWay, type MatchAction } from '../../board/venue/venue.ts';
import { parseTypedMove } from '../../chess/notation/typed-move.ts';
import { WHITE } from '../../chess/rules/piece.ts';
import { pgnTextOf } from '../../records/game-pgn.ts';
import type { ImportedGame } from '../../records/games.ts';
import {
  isDrawOffered,
  isPlaying,
  isYourMove,
  type MatchEvent,
  type MatchState,
  type MatchStep,
  navigatorOf,
  opponentOf,
} from './state.ts';

type Commands = CommandTable<MatchState, MatchStep>;

const refuse = (state: MatchState, text: string): MatchStep => ({ state, effects: [refusal(text)] });
const atPresent = (state: MatchState): MatchState => ({ ...state, shownPlies: undefined });
export const hasPlayed = ({ match, side }: MatchState): boolean => side !== undefined && !isUnderWay(match);

/** Nothing changes here until the venue says that it has. */
function act(state: MatchState, action: MatchAction): MatchStep {
  const send = async (): Promise<undefined> => void (await state.venue.act(state.match.played.id, action));
  return { state, effects: [errand(send)] };
}

export function typedMove(state: MatchState, text: string): MatchStep {
  const { position, positions, moves } = state.match.played.game;
  if (!isUnderWay(state.match)) return refuse(state, 'The game is over. `back` returns to the lobby.');
  if (state.side === undefined) return refuse(state, 'You are only watching. `back` returns to the lobby.');
  if (state.shownPlies !== undefined) return refuse(state, 'This is an earlier position: `back` returns to the game.');
  if (isYourMove(state)) {
    const reading = readMove(position, text, { earlier: positions });
    if ('effect' in reading) return { state, effects: [reading.effect] };
    return act(state, { type: 'move', move: reading.move, ply: moves.length });
  }
  const typed = parseTypedMove(position, text);
  if (typed.kind === 'refused' && typed.fault === 'invalid') return refuse(state, typed.message);
  if (state.takesPremoves) return { state: { ...state, premove: text } };
  return refuse(state, `It is not your move: ${opponentOf(state).name} is to play.`);
}

function rematch(state: MatchState): MatchStep {
  const { venue, match, side = WHITE } = state;
  return { state, effects: [errand(() => offerRematch(venue, match, side))] };
}

function review(state: MatchState): MatchStep {
  const record = state.match.record as ImportedGame;
  const activity: Loader = ({ store }) => ({
    to: 'review',
    game: store.games.get(record.id) ?? { ...record, side: state.side },
    isAfterMatch: true,
  });
  return { state, effects: [{ type: 'open', activity }] };
}

function moveTo(before: MatchState, to: Navigator): MatchStep {
  const state = { ...before, shownPlies: isAtLineEnd(to) ? undefined : to.path[0] };
  return {
    state,
    effects: [say({ text: placeInWords(to) + (isAtLineEnd(to) ? ' This is the game as it stands.' : '') })],
  };
}

/** One Esc too many must not lead away from a running clock. */
function back(state: MatchState): MatchStep {
  if (state.shownPlies !== undefined) return moveTo(state, navigatorOf(atPresent(state)));
  if (state.premove)
    return { state: { ...state, premove: undefined }, effects: [say({ text: 'Your next move is dropped.' })] };
  if (isPlaying(state) && !state.match.terms.days)
    return { state, effects: [notice('The game is under way. `lobby` leaves the board, but stops no clock.')] };
  return { state, effects: [goToLobby(state.venue)] };
}

const PLAYING = { group: 'game', when: isPlaying, unless: 'is for a game of yours that is under way' } as const;
const send = (type: Exclude<MatchAction['type'], 'move'>) => (state: MatchState) => act(state, { type });

const GAME_COMMANDS: Commands = [
  { name: 'accept', summary: 'Take the draw', label: 'accept', ...PLAYING, when: isDrawOffered, run: send('draw') },
  { name: 'decline', summary: 'Play on', label: 'decline', ...PLAYING, when: isDrawOffered, run: send('decline') },
  { name: 'draw', aliases: ['offer draw'], summary: 'Offer a draw', label: 'draw', ...PLAYING, run: send('draw') },
  // With a label, one stray click would resign.
  { name: 'resign', summary: 'Give up the game', ...PLAYING, run: send('resign') },
  {
    name: 'abort',
    group: 'game',
    summary: 'Call the game off, with no result',
    label: 'abort',
    when: (state) => isPlaying(state) && canAbort(state.match),
    unless: 'is possible until both sides have moved, and not in a tournament',
    run: send('abort'),
  },
  {
    name: 'claim',
    group: 'game',
    summary: 'Take the win from an opponent who has left',
    label: 'claim',
    when: (state) => isPlaying(state) && state.match.claimant === state.side,
    unless: 'is for a game that your opponent has left for a while',
    run: send('claim'),
  },
  {
    name: 'review',
    group: 'game',
    summary: 'Go through the game with the coach',
    when: ({ match }) => match.record !== undefined,
    unless: 'is for a game that is over. Until then, help is off',
    run: review,
  },
  {
    ...REMATCH,
    when: (state) => hasPlayed(state) && !state.match.isArranged,
    unless: 'is for a game of yours that is over, outside a tournament',
    run: rematch,
  },
  {
    ...ACTIONS.pgn,
    run: (state) => {
      const { record, played } = state.match;
      const blocks = [verbatim(pgnTextOf(record ?? played).trimEnd())];
      return {
        state,
        effects: [errand(async () => ({ page: () => ({ title: 'PGN', blocks, isBesideBoard: true }) }))],
      };
    },
  },
];

const HELP: readonly NamedCommand[] = [
  ACTIONS.hint,
  ACTIONS.why,
  ACTIONS.threat,
  ACTIONS.plan,
  ACTIONS.eval,
  ACTIONS.whatIf,
  { name: 'explore', aliases: ['explorer'], summary: '' },
  { name: 'lines', aliases: ['engine'], summary: '' },
];

/** They are never offered, and are listed only so that each is refused with the reason. */
function absentCommands(state: MatchState): Commands {
  const absent = (command: NamedCommand, unless: string) => ({ ...command, unless, when: () => false, run: back });
  const later = isUnderWay(state.match) ? 'is not available: help is off until the game ends' : 'is in the `review`';
  return [...HELP.map((command) => absent(command, later)), absent(ACTIONS.undo, 'is not for a game between people')];
}

const STEPPING = steppingCommands<MatchState, MatchEvent>({ navigatorOf, moveTo, sideOf: ({ side }) => side });

export function commandsOf(state: MatchState): Commands {
  const isPresent = state.shownPlies === undefined;
  const isAtBoard = isPresent && isPlaying(state);
  const hasWayBack = !isAtBoard || state.premove || state.match.terms.days;
  return [
    ...GAME_COMMANDS,
    // While the player is at the board, the arrows are for moving pieces.
    ...STEPPING.map((one) => (isAtBoard ? { ...one, key: one.otherKey ?? one.key, label: undefined } : one)),
    {
      ...ACTIONS.back,
      summary: isPresent ? 'Return to the lobby' : 'Return to the game',
      label: hasWayBack ? ACTIONS.back.label : undefined,
      run: back,
    },
    ...absentCommands(state),
  ];
}
