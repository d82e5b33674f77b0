import type { BoardView, Command, MoveList, PlayerLine, View } from '../../app/view.ts';
import { moveListAt, playerLines } from '../../board/board-view.ts';
import { resultMessage } from '../../board/result.ts';
import { timeLeft } from '../../chess/clock.ts';
import { type Color, colorName, WHITE } from '../../chess/rules/piece.ts';
import { strengthName } from '../../engine/levels/strength.ts';
import { sideOf } from '../../records/played-game.ts';
import { navigatorOf } from './browse.ts';
import { nextSteps } from './leaving.ts';
import { marksOf, panelOf } from './panel.ts';
import {
  type GameState,
  isHuman,
  isInCoachLine,
  isOn,
  isPresent,
  isThinking,
  nameOf,
  shownGame,
  shownOutcome,
} from './state.ts';
import { canPlayOn } from './take-back.ts';

function doing(state: GameState, color: Color): string | undefined {
  const { position } = state.played.game;
  if (!isOn(state) || position.turn !== color || !isPresent(state)) return undefined;
  if (isThinking(state)) return 'thinking';
  return position.isCheck() ? 'in check' : 'to move';
}

function playerLine(state: GameState, color: Color, now: number): PlayerLine {
  const player = state.played.players[color];
  const name = nameOf(state, color);
  const side = player.kind === 'computer' ? strengthName(player) : colorName(color);
  const { clock } = state;
  return {
    name,
    detail: [side !== name && side, doing(state, color)].filter(Boolean).join(', '),
    clock: clock && { milliseconds: timeLeft(clock, color, now), isRunning: clock.running?.color === color },
  };
}

function chancesOf(state: GameState): number | undefined {
  const outcome = shownOutcome(state);
  if (outcome) return outcome.winner === undefined ? 50 : 100 * (1 - outcome.winner);
  const { path } = navigatorOf(state);
  // The coach's line starts with the move that was played there.
  const plies = path[0] + Number(isInCoachLine(state));
  const known = state.standings.slice(0, plies + 1);
  return known.findLast((standing) => standing?.chances !== undefined)?.chances ?? 50;
}

function boardOf(state: GameState, now: number): BoardView {
  const game = shownGame(state);
  const side = sideOf(state.played);
  return {
    position: game.position,
    place: navigatorOf(state),
    orientation: side ?? WHITE,
    lastMove: game.lastMove,
    ...marksOf(state),
    isMovable: (isPresent(state) ? isOn(state) : canPlayOn(state)) && isHuman(state, game.position.turn),
    isLive: isOn(state),
    waiting: isPresent(state) && isThinking(state) ? side : undefined,
    players: playerLines(game, (color) => playerLine(state, color, now)),
    chances: chancesOf(state),
  };
}

function movesOf(state: GameState): MoveList {
  const { marks, opening, tags } = state.played;
  const tag = isInCoachLine(state) ? 'Not played' : (opening?.name ?? tags.Variant);
  return { ...moveListAt(navigatorOf(state), marks), tag };
}

export function gameView(state: GameState, commands: readonly Command[], now: number): View {
  const outcome = shownOutcome(state);
  return {
    title: 'Game',
    board: boardOf(state, now),
    moves: movesOf(state),
    panel: panelOf(state),
    menu: outcome && nextSteps(state),
    // By the prompt, where the coach's last words can't push it out of sight.
    notice: outcome && resultMessage(outcome, sideOf(state.played)),
    commands,
  };
}
