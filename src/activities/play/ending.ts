/** How a game ends, on the board or off it. */

import { refusal } from '../../app/effects.ts';
import { resultMessage } from '../../board/result.ts';
import { lossOutcome, type Outcome } from '../../chess/rules/outcome.ts';
import { COLORS, type Color, opposite, sideWord } from '../../chess/rules/piece.ts';
import { flipScore } from '../../chess/score.ts';
import { answerDrawOffer } from '../../engine/levels/draw-offer.ts';
import { sideOf } from '../../records/played-game.ts';
import { bannerOf, lastWordsOf } from './last-words.ts';
import { drop, inquire, tell } from './notes.ts';
import { stopOpponent } from './opponent.ts';
import { save } from './record.ts';
import {
  type Action,
  amended,
  atPresent,
  chain,
  emit,
  type GameCommands,
  type GameState,
  type GameStep,
  isHuman,
  isOn,
  nameOf,
  pliesOf,
} from './state.ts';
import { flagged, stopClock } from './timing.ts';

const DRAW_OFFER_NODES = 60_000;

export function finish(outcome: Outcome): Action {
  return (before) => {
    const state = { ...amended(before, { outcome }), queued: [], isDrawOffered: false, isStalled: false };
    const ply = pliesOf(state);
    return chain(
      atPresent(state),
      stopOpponent,
      stopClock,
      save,
      drop(({ kind }) => ['tip', 'hint', 'answer'].includes(kind)),
      tell('spoken', resultMessage(outcome, sideOf(state.played))),
      tell('spoken', bannerOf(state, outcome)),
      inquire('ending', async ({ store }) => ({ message: lastWordsOf(state, store) }), ply),
      inquire(
        'ending',
        async ({ store, date }) => {
          const { checkGame, departureInWords } = await import('../../records/repertoire-check.ts');
          const departure = await checkGame(store, state.played.game, sideOf(state.played), date());
          return departure ? { message: { heading: 'Your repertoire', text: departureInWords(departure) } } : {};
        },
        ply,
      ),
      emit({ type: 'bell' }),
    );
  };
}

export function checkFlag(state: GameState): GameStep {
  const color = flagged(state);
  return color === undefined ? { state } : finish(lossOutcome(state.played.game.position, color, 'time'))(state);
}

function offerToComputer(state: GameState, computer: Color): GameStep {
  const { game } = state.played;
  const heading = nameOf(state, computer);
  return inquire(
    'answer',
    async ({ analyser }, signal) => {
      const [{ score }] = (await analyser.analyse({ game, limits: { nodes: DRAW_OFFER_NODES } }, signal)).lines;
      const { accepts, reason } = answerDrawOffer(
        game,
        computer,
        game.position.turn === computer ? score : flipScore(score),
      );
      if (accepts) return { message: { heading: `${heading} accepts`, text: reason }, outcome: { cause: 'agreement' } };
      return { message: { heading: `${heading} declines the draw`, text: reason } };
    },
    pliesOf(state),
  )(state);
}

function offerDraw(state: GameState): GameStep {
  const computer = COLORS.find((color) => !isHuman(state, color));
  if (computer !== undefined) return offerToComputer(atPresent(state), computer);
  const { turn } = state.played.game.position;
  const text = `${nameOf(state, turn)} offers a draw. Does ${nameOf(state, opposite(turn))} accept?`;
  const choices = [
    { label: 'Yes', command: 'accept', aliases: ['draw'] },
    { label: 'No', command: 'decline' },
  ];
  return { state: { ...state, isDrawOffered: true }, effects: [{ type: 'ask', question: { text, choices } }] };
}

function resign(state: GameState, side: string): GameStep {
  const named = COLORS.find((color) => sideWord(color) === side.toLowerCase());
  const loser = side ? named : (sideOf(state.played) ?? state.played.game.position.turn);
  if (loser !== undefined && isHuman(state, loser))
    return finish(lossOutcome(state.played.game.position, loser, 'resignation'))(state);
  return {
    state,
    effects: [refusal('You can resign only for a side that a person plays: `resign white` or `resign black`.')],
  };
}

const OVER = 'comes too late: the game is over';
const isOffered = (state: GameState): boolean => state.isDrawOffered === true;

export const ENDING_COMMANDS: GameCommands = [
  {
    name: 'draw',
    group: 'game',
    aliases: ['offer draw'],
    summary: 'Offer a draw',
    when: isOn,
    unless: OVER,
    run: offerDraw,
  },
  { name: 'accept', summary: 'Take the draw', when: isOffered, run: finish({ cause: 'agreement' }) },
  {
    name: 'decline',
    summary: 'Play on',
    when: isOffered,
    run: (state) => tell('news', { text: 'The draw is declined.' })({ ...state, isDrawOffered: false }),
  },
  {
    name: 'resign',
    group: 'game',
    argument: '[SIDE]',
    summary: 'Give up the game',
    when: isOn,
    unless: OVER,
    run: resign,
  },
];
