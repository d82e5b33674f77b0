/** Looking at other positions than the game's last: its earlier ones, and the lines that the coach shows. */

import { refusal } from '../../app/effects.ts';
import { moveListOf } from '../../board/board-view.ts';
import { numbered, plyOf } from '../../chess/notation/numbered.ts';
import { makeSan, makeSanLine } from '../../chess/notation/san.ts';
import { Game } from '../../chess/rules/game.ts';
import type { Explanation } from '../../coach/explanation.ts';
import { isError } from '../../coach/judge.ts';
import { announce } from './notes.ts';
import {
  type Action,
  chain,
  type GameCommands,
  type GameState,
  type GameStep,
  lastHumanPly,
  pliesOf,
  type SideLine,
  shownGame,
} from './state.ts';

const LONGEST_LINE = 8;

export const atPresent = (state: GameState): GameState => ({ ...state, cursor: undefined, sideLine: undefined });

/** The last move on the board, with its number. */
export function shownMove(state: GameState): string | undefined {
  const game = shownGame(state);
  const san = moveListOf(game).entries.at(-1)?.san;
  return san && numbered(plyOf(game.position) - 1, san);
}

export function lineInWords({ game, from }: SideLine): string {
  return makeSanLine(game.positions[from], game.moves.slice(from)).join(' ');
}

function whereInWords(state: GameState): string {
  const move = shownMove(state);
  const place = move ? `After ${move}.` : 'At the start.';
  if (state.sideLine) return state.cursor === state.sideLine.game.moves.length ? `${place} The line ends here.` : place;
  return state.cursor === undefined ? `${place} This is the game as it stands.` : place;
}

const sayWhere: Action = (state) => announce(whereInWords(state))(state);

function goTo(state: GameState, wanted: number): GameStep {
  const { sideLine } = state;
  const last = sideLine?.game.moves.length ?? pliesOf(state);
  const plies = Math.max(sideLine?.from ?? 0, Math.min(last, wanted));
  return sayWhere({ ...state, cursor: plies === last && !sideLine ? undefined : plies });
}

const stepBy =
  (plies: number): Action =>
  (state) =>
    goTo(state, (state.cursor ?? pliesOf(state)) + plies);

function jump(state: GameState, argument: string): GameStep {
  if (/^\d{1,5}$/.test(argument)) return goTo(state, Number(argument));
  return { state, effects: [refusal('Give the number of half-moves: `jump 10` is after five moves each.')] };
}

/** The newest move that the coach has judged and the player can still read about: tried, or played and wrong. */
function showable(state: GameState): { explanation: Explanation; from: number } | undefined {
  const game = state.sideLine ? state.played.game.upTo(state.sideLine.back ?? pliesOf(state)) : shownGame(state);
  const verdictPly = lastHumanPly(state, game) + 1;
  const note = state.notes.findLast(({ kind, ply, explanation }) =>
    kind === 'verdict'
      ? ply === verdictPly && explanation && isError(explanation.verdict)
      : explanation && ply === game.moves.length,
  );
  return (
    note?.explanation && { explanation: note.explanation, from: note.kind === 'verdict' ? note.ply - 1 : note.ply }
  );
}

function show(state: GameState, argument: string): GameStep {
  const found = showable(state);
  const isBetter = ['better', 'best'].includes(argument.toLowerCase());
  if (!found || (argument && !isBetter)) {
    return { state, effects: [refusal('After a mistake or a `what if`, type `show` or `show better`.')] };
  }
  if (state.sideLine && !isBetter && state.cursor !== state.sideLine.game.moves.length) return stepBy(1)(state);
  const { explanation, from } = found;
  const san = makeSan(explanation.position, explanation.move);
  const moves = isBetter ? explanation.best.moves.slice(0, LONGEST_LINE) : explanation.line;
  const { game: played } = state.played;
  const sideLine = {
    title: isBetter ? 'The best line' : `What follows ${san}`,
    game: Game.from(played.start, [...played.moves.slice(0, from), ...moves]),
    from,
    back: state.sideLine ? state.sideLine.back : state.cursor,
  };
  return chain(
    { ...state, sideLine },
    announce(
      `${sideLine.title}: ${lineInWords(sideLine)}. Step with \`next\` and \`previous\`; \`back\` returns to the game.`,
    ),
    (next) => goTo(next, from + 1),
  );
}

function back(state: GameState): GameStep {
  if (state.cursor === undefined) return announce('The moves you typed ahead are dropped.')({ ...state, queued: [] });
  return sayWhere({ ...atPresent(state), cursor: state.sideLine?.back });
}

export const BROWSE_COMMANDS: GameCommands = [
  { name: 'show', argument: '[better]', summary: 'Play out the line after a mistake', run: show },
  { name: 'previous', aliases: ['prev', '<'], summary: 'Step back a move', key: 'pageup', run: stepBy(-1) },
  { name: 'next', aliases: ['forward', '>'], summary: 'Step forward a move', key: 'pagedown', run: stepBy(1) },
  { name: 'first', summary: 'Go to the start', key: 'home', run: (state) => goTo(state, 0) },
  { name: 'latest', summary: 'Go to the last move', key: 'end', run: stepBy(Number.POSITIVE_INFINITY) },
  { name: 'jump', argument: 'N', summary: 'Go to the position after N half-moves', run: jump },
  {
    name: 'back',
    summary: 'Return to the game',
    when: (state) => state.cursor !== undefined || state.queued.length > 0,
    run: back,
  },
];
