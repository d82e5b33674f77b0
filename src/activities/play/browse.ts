/** Looking at other positions than the game's last: its earlier ones, its variations, and the coach's lines. */

import { ACTIONS } from '../../app/actions.ts';
import { refusal } from '../../app/effects.ts';
import {
  gameOnBoard,
  isAtLineEnd,
  type Navigator,
  navigatorOn,
  showLine,
  step,
  worthShowing,
} from '../../board/navigator.ts';
import { lineInWordsAt, placeInWords, steppingCommands, variationMessages } from '../../board/stepping.ts';
import { makeSan } from '../../chess/notation/san.ts';
import { isInVariation, pathOf } from '../../chess/tree/path.ts';
import type { Explanation } from '../../coach/explanation.ts';
import { isError } from '../../coach/judge.ts';
import { sideOf, treeOfPlayed } from '../../records/played-game.ts';
import { announce, drop, tell } from './notes.ts';
import {
  chain,
  type GameCommands,
  type GameState,
  type GameStep,
  isInCoachLine,
  isPresent,
  lastHumanPly,
  OFF_THE_GAME,
  shownGame,
} from './state.ts';

/** The computer may have moved since the board left the game, so the place is found again in today's tree. */
export function navigatorOf({ played, browsing }: GameState): Navigator {
  const tree = treeOfPlayed(played);
  if (!browsing) return navigatorOn(tree);
  return browsing.returnTo || browsing.tree === tree
    ? browsing
    : { tree, path: pathOf(tree, gameOnBoard(browsing).moves) };
}

function placed(state: GameState, to: Navigator): GameState {
  const isGameAsItStands = !isInVariation(to.path) && isAtLineEnd(to);
  return { ...state, browsing: isGameAsItStands ? undefined : to };
}

export function leaveCoachLine(state: GameState): GameState {
  return state.browsing?.returnTo ? placed(state, state.browsing.returnTo) : state;
}

function moveTo(before: GameState, to: Navigator): GameStep {
  const state = placed(before, to);
  const at = navigatorOf(state);
  return chain(
    state,
    drop(({ ply }) => ply === OFF_THE_GAME),
    announce(placeInWords(at) + (isPresent(state) ? ' This is the game as it stands.' : '')),
    ...(at.returnTo ? [] : variationMessages(at)).map((message) => tell('spoken', message)),
  );
}

/** The newest move that the coach has judged and the player can still read about: tried, or played and wrong. */
function showable(state: GameState): { explanation: Explanation; from: number } | undefined {
  const game = shownGame(leaveCoachLine(state));
  const verdictPly = lastHumanPly(state, game) + 1;
  const note = state.notes.findLast(({ kind, ply, explanation }) =>
    kind === 'verdict'
      ? ply === verdictPly && explanation && isError(explanation.verdict)
      : explanation && (ply === game.moves.length || ply === OFF_THE_GAME),
  );
  const from = note?.kind === 'verdict' ? note.ply - 1 : game.moves.length;
  const isOnBoard = note?.explanation?.position.key === game.positions[from]?.key;
  return note?.explanation && isOnBoard ? { explanation: note.explanation, from } : undefined;
}

function show(state: GameState, argument: string): GameStep {
  const at = navigatorOf(state);
  if (!argument && isInCoachLine(state) && !isAtLineEnd(at)) return moveTo(state, step(at, 1));
  const found = showable(state);
  const isBetter = ['better', 'best'].includes(argument.toLowerCase());
  if (!found || (argument && !isBetter)) {
    return { state, effects: [refusal('After a mistake or a `what if`, type `show` or `show better`.')] };
  }
  const { explanation, from } = found;
  const before = shownGame(leaveCoachLine(state)).upTo(from);
  const line = showLine(at, isBetter ? worthShowing(before, explanation.best.moves) : explanation.line, from);
  const lineTitle = isBetter ? 'The best line' : `What follows ${makeSan(explanation.position, explanation.move)}`;
  return chain(
    { ...state, lineTitle },
    announce(
      `${lineTitle}: ${lineInWordsAt(line)}. Step with \`next\` and \`previous\`; \`back\` returns to the game.`,
    ),
    (next) => moveTo(next, line),
  );
}

function back(state: GameState): GameStep {
  if (isPresent(state)) return announce('The moves you typed ahead are dropped.')({ ...state, queued: [] });
  return moveTo(state, navigatorOn(treeOfPlayed(state.played)));
}

const STEPPING = steppingCommands({ navigatorOf, moveTo, sideOf: ({ played }) => sideOf(played) });

export const browseCommands = (shown: GameState): GameCommands => [
  { name: 'show', argument: '[better]', group: 'coach', summary: 'Play out the line after a mistake', run: show },
  // While the game is on the board, the arrows are for moving pieces.
  ...STEPPING.map((command) =>
    isPresent(shown) ? { ...command, key: command.otherKey ?? command.key, label: undefined } : command,
  ),
  {
    ...ACTIONS.back,
    summary: 'Return to the game',
    when: (state) => !isPresent(state) || state.queued.length > 0,
    run: back,
  },
];
