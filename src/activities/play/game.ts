/** A game of chess, as an activity. */

import type { Activity, Input } from '../../app/activity.ts';
import { offered } from '../../app/commands.ts';
import { turnInWords } from '../../app/shell/board-words.ts';
import { resultMessage } from '../../board/result.ts';
import { lastMoveInWords } from '../../board/stepping.ts';
import { BLACK, colorName, opposite, WHITE } from '../../chess/rules/piece.ts';
import { controlInWords } from '../../chess/time-control.ts';
import { strengthName } from '../../engine/levels/strength.ts';
import type { PlayedGame } from '../../records/games.ts';
import { sideOf } from '../../records/played-game.ts';
import { navigatorOf } from './browse.ts';
import { takeVerdict, weighed } from './coaching.ts';
import { commandsOf, readLine, readQueued } from './commands.ts';
import { checkFlag, finish } from './ending.ts';
import { announce, resolved, speak, tell } from './notes.ts';
import { stopOpponent } from './opponent.ts';
import { countHint } from './questions.ts';
import { isChess960Game, nameOpening, save, takeOpening } from './record.ts';
import { amended, chain, type GameEvent, type GameState, type GameStep, isOn, nameOf } from './state.ts';
import { rewind } from './take-back.ts';
import { clockOf, startClock, stopClock } from './timing.ts';
import { beginTurn, playChosenMove, stall } from './turn.ts';
import { gameView } from './view.ts';

export interface GameOptions {
  /** Whether the game was kept earlier, and is not new. */
  readonly isResumed?: boolean;
  /** The player's first move, if it is typed already. */
  readonly move?: string;
  /** Said after the terms. */
  readonly greeting?: string;
  /** Whether it belongs to a tournament, so that it can't be replayed or replaced by a new one. */
  readonly isArranged?: boolean;
}

function termsInWords(state: GameState): string {
  const side = sideOf(state.played);
  const variant = isChess960Game(state) ? 'Chess960. ' : '';
  const clock = state.clock ? ` ${controlInWords(state.clock.control)}.` : '';
  if (side === undefined)
    return `${variant}${nameOf(state, WHITE)} and ${nameOf(state, BLACK)} take turns here.${clock}`;
  const opponent = state.played.players[opposite(side)];
  const name =
    opponent.kind === 'computer' ? `the computer at ${strengthName(opponent)}` : nameOf(state, opposite(side));
  const you = nameOf(state, side);
  return `${variant}${you} ${you === 'You' ? 'play' : 'plays'} ${colorName(side)} against ${name}.${clock}`;
}

function sayPosition(state: GameState): GameStep {
  const { outcome, game } = state.played;
  if (outcome) return tell('spoken', resultMessage(outcome, sideOf(state.played)))(state);
  const move = lastMoveInWords(navigatorOf(state));
  return announce(`${move ? `The last move was ${move}. ` : ''}${turnInWords(game.position)}`)(state);
}

function takeFinding(state: GameState, { id, finding }: Extract<GameEvent, { type: 'found' }>): GameStep {
  const next = resolved(state, id, finding);
  const note = next.notes.find((one) => one.id === id);
  if (note?.kind === 'verdict') return takeVerdict(next, note);
  if (finding.isHelp) return countHint(next);
  return finding.outcome && isOn(next) ? chain(next, speak, finish(finding.outcome)) : { state: next };
}

function react(state: GameState, event: GameEvent | Input): GameStep {
  switch (event.type) {
    case 'line':
      return readLine(state, event.text);
    case 'pause':
      return chain(state, stopOpponent, ...(state.clock?.running ? [stopClock, save] : []));
    case 'resume':
      return chain(state, sayPosition, beginTurn);
    case 'chosen':
      return isOn(state) ? playChosenMove(state, event) : { state };
    case 'stalled':
      return isOn(state) ? stall(state, event.message) : { state };
    case 'flag':
      // A timer may fire a moment early.
      return isOn(state) ? startClock(state) : { state };
    case 'found':
      return takeFinding(state, event);
    case 'named':
      return takeOpening(state, event.opening);
    case 'weighed':
      return { state: weighed(state, event.ply, event.standing) };
    case 'forked':
      return rewind(amended(state, { id: event.id, addedAt: event.addedAt }), event.rewind);
  }
}

export function gameActivity(played: PlayedGame, options: GameOptions = {}): Activity<GameState, GameEvent> {
  return {
    start(now, settings) {
      const blank = { notes: [], nextNote: 0, nextSaid: 0, standings: [] };
      const queued = options.move ? [options.move] : [];
      const state = { ...blank, played, clock: clockOf(played), now, settings, queued, isArranged: options.isArranged };
      const heading = options.isResumed ? 'Game resumed' : 'New game';
      const welcome = tell('news', {
        heading,
        text: [termsInWords(state), options.greeting].filter(Boolean).join(' '),
      });
      return chain(state, save, welcome, sayPosition, nameOpening, beginTurn, readQueued, speak);
    },
    update: (state, event, now, settings) =>
      chain({ ...state, now, settings }, checkFlag, (next) => react(next, event), readQueued, speak),
    view: (state, now, settings) => gameView({ ...state, settings }, offered(commandsOf(state), state), now),
  };
}
