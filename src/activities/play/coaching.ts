/** What the coach says without being asked. */

import type { Effect } from '../../app/activity.ts';
import type { Message } from '../../app/view.ts';
import { isSolution, verdictMessage } from '../../board/verdicts.ts';
import type { Game } from '../../chess/rules/game.ts';
import type { Move } from '../../chess/rules/move.ts';
import { WHITE } from '../../chess/rules/piece.ts';
import { flipScore, winPercent } from '../../chess/score.ts';
import type { Explanation } from '../../coach/explanation.ts';
import { isError, markOf } from '../../coach/judge.ts';
import { LEVELS } from '../../engine/levels/levels.ts';
import { consult } from './notes.ts';
import { save } from './record.ts';
import {
  type Action,
  amended,
  type GameEvent,
  type GameState,
  type GameStep,
  type Note,
  pliesOf,
  type Standing,
} from './state.ts';

function messageOn(explanation: Explanation, isRetry: boolean): Message {
  const message = verdictMessage(explanation);
  if (!isRetry || isError(explanation.verdict)) return message;
  return { ...message, heading: isSolution(explanation) ? 'That solves it' : 'Better, though not the best' };
}

/** `before` is the game without `move`. */
export function judgeMove(before: Game, move: Move, isRetry: boolean): Action {
  return consult(
    'verdict',
    async (coach, asking) => {
      const explanation = await coach.explain(before, move, asking);
      return { message: messageOn(explanation, isRetry), squares: explanation.squares, explanation };
    },
    before.moves.length + 1,
  );
}

export function giveReason(before: Game, choice: Extract<GameEvent, { type: 'chosen' }>['choice']): Action {
  return (state) => {
    const player = state.played.players[before.position.turn];
    const knows = player.kind === 'computer' ? LEVELS[player.level].knows : undefined;
    const chosen = { ...choice, knows, isBook: choice.book !== undefined };
    return consult(
      'reason',
      async (coach, asking) => {
        const remark = await coach.computerReason(before, chosen, asking);
        return remark
          ? { message: { heading: 'Its reason', text: remark.text }, squares: remark.squares, topic: remark.kind }
          : {};
      },
      before.moves.length + 1,
    )(state);
  };
}

export function offerTip(state: GameState): GameStep {
  const ply = pliesOf(state);
  if (!state.settings.tips || state.notes.some((note) => note.kind === 'tip' && note.ply === ply)) return { state };
  const given = state.notes.flatMap((note) => note.tipKey ?? []);
  return consult(
    'tip',
    async (coach, asking) => {
      const tip = await coach.tip(state.played.game, given, asking);
      return tip
        ? {
            message: { heading: 'Tip', text: tip.text, tone: 'hint' },
            squares: tip.squares,
            tipKey: tip.key,
            topic: tip.kind,
          }
        : {};
    },
    ply,
  )(state);
}

const ponderId = (ply: number): string => `ponder ${ply}`;

/** Thinks while the player does: the verdict reuses the work, and the bars come from it. */
export function ponder(state: GameState): GameStep {
  const { game } = state.played;
  const ply = pliesOf(state);
  const task: Effect<GameEvent> = {
    type: 'task',
    id: ponderId(ply),
    isBackground: true,
    async run(services, signal, report) {
      const coach = await services.coach();
      const { score, bars } = await coach.standing(game, { signal });
      report({ type: 'weighed', ply, standing: { chances: winPercent(score), bars } });
      await coach.ponder(game, signal);
      return undefined;
    },
    failed: () => ({ type: 'weighed', ply, standing: {} }),
  };
  return { state, effects: [task] };
}

/** Stops thinking about the positions after the first `plies` plies. */
export function stopPondering(plies: number): Action {
  return (state) => ({
    state: { ...state, standings: state.standings.slice(0, plies + 1) },
    effects: state.played.game.moves
      .slice(plies)
      .map((_, index) => ({ type: 'cancel', id: ponderId(plies + index + 1) })),
  });
}

export function weighed(state: GameState, ply: number, standing: Standing): GameState {
  const standings = [...state.standings];
  standings[ply] = { ...standings[ply], ...standing };
  return { ...state, standings };
}

/** Puts a verdict's mark in the move list, and its score on the evaluation bar. */
export function takeVerdict(state: GameState, { ply, explanation }: Note): GameStep {
  if (!explanation) return { state };
  const { position, score, verdict } = explanation;
  const next = weighed(state, ply, { chances: winPercent(position.turn === WHITE ? score : flipScore(score)) });
  if (!isError(verdict)) return { state: next };
  const { game, marks: old } = state.played;
  const marks = game.moves.map((_, index) => (index === ply - 1 ? markOf(verdict) : (old?.[index] ?? '')));
  return save(amended(next, { marks }));
}
