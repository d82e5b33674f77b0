/** One endgame drill, played out against Master. A wrong move stays on the board, so that the player can see why. */

import { ACTIONS } from '../../app/actions.ts';
import type { Loader } from '../../app/activity.ts';
import type { Message } from '../../app/view.ts';
import { openSeries } from '../../board/exercise/activity.ts';
import { hintsToward } from '../../board/exercise/advice.ts';
import type { Commands } from '../../board/exercise/commands.ts';
import {
  type Context,
  DONE,
  type Exercise,
  type NextTopic,
  nextChoice,
  type Ruling,
} from '../../board/exercise/exercise.ts';
import { nextInSeries, takeBack } from '../../board/exercise/loop.ts';
import { movesMade } from '../../board/exercise/state.ts';
import { lineInWords, moveLabel } from '../../chess/notation/numbered.ts';
import { makeSan } from '../../chess/notation/san.ts';
import { Game } from '../../chess/rules/game.ts';
import type { Move } from '../../chess/rules/move.ts';
import { outcomeOf } from '../../chess/rules/outcome.ts';
import type { Remark } from '../../coach/explanation.ts';
import { isError } from '../../coach/judge.ts';
import type { Drill } from '../../syllabus/endgames.ts';
import {
  endInWords,
  goalInWords,
  isOver,
  isPassed,
  type Play,
  playOn,
  retryPointOf,
  slipInWords,
  slipOf,
} from './play.ts';
import { Referee } from './referee.ts';
import { playerOf, roundOf } from './round.ts';

const PLIES_OF_AN_ANSWER = 5;
const WAY_BACK: Message = { text: '`retry` goes back there, or play on and see.', tone: 'quiet' };

interface Endgame extends Play {
  readonly drill: Drill;
  readonly nextTopic?: NextTopic;
}

const refereeOf = ({ round }: Play, { services, signal }: Context): Referee => new Referee(round, services, signal);

/** The goal, or else where it slipped; and how the game ended. */
function standingOf(play: Play): Message[] {
  const [slip, end] = [slipInWords(play), endInWords(play)];
  if (end) return slip ? [slip, end] : [end];
  return slip ? [slip, WAY_BACK] : [goalInWords(play.round)];
}

async function judge(before: Endgame, move: Move, context: Context): Promise<Ruling> {
  const play = { ...before, ...(await playOn(refereeOf(before, context), before, move)) };
  const { reply, better } = play.verdicts[before.verdicts.length];
  const isMiss = slipOf(play) === before.verdicts.length;
  if (isPassed(play)) context.services.store.finished.add(play.drill.id);
  const replied =
    reply === undefined ? [] : [{ text: `Master plays ${makeSan(before.game.position.play(move), reply)}.` }];
  const messages = isMiss || isOver(play) ? [...replied, ...standingOf(play)] : replied;
  return { next: endgameExercise(play), messages, isMiss, isBlunder: better !== undefined };
}

async function answer(endgame: Endgame, context: Context): Promise<Ruling> {
  const { game, drill } = endgame;
  let best = game;
  while (best.moves.length < game.moves.length + PLIES_OF_AN_ANSWER && !outcomeOf(best))
    best = best.play(await refereeOf(endgame, context).bestMove(best));
  const line = best.moves.slice(game.moves.length);
  return {
    next: { ...endgameExercise({ ...endgame, game: game.play(line[0]) }, 'failed'), prompt: [] },
    messages: [{ heading: 'The answer', text: `${lineInWords(game.position, line)}. ${drill.idea}`, tone: 'good' }],
    line,
  };
}

/** The tables outrank the coach's search: it speaks only of a move that both find sound, or that they can't judge. */
async function why(endgame: Endgame, game: Game, context: Context): Promise<Remark | undefined> {
  const ply = game.moves.length - 1;
  const slip = ply >= 2 * slipOf(endgame) && game.moves[ply] === endgame.game.moves[ply] && slipInWords(endgame);
  if (slip) return { text: `${slip.heading}. ${slip.text}`.trim(), squares: [] };
  const holds = await refereeOf(endgame, context).holds(game);
  if (holds === undefined) return undefined;
  const standing = `After ${moveLabel(game, ply)} the ${endgame.round.goal} is ${holds ? 'still there' : 'gone'}.`;
  const isSound = holds && !isError((await context.explain(game.upTo(ply), game.lastMove)).verdict);
  return isSound ? undefined : { text: standing, squares: [] };
}

function endgameExercise(endgame: Endgame, givenUp?: 'failed'): Exercise {
  const { drill, round, game, nextTopic } = endgame;
  const end = isPassed(endgame) ? 'solved' : isOver(endgame) ? 'failed' : givenUp;
  return {
    id: drill.id,
    game,
    you: playerOf(round),
    end,
    slip: retryPointOf(endgame),
    explainsEarly: true,
    nextTopic: isOver(endgame) ? nextTopic : undefined,
    labels: { title: `Endgame: ${drill.title}`, heading: drill.title, opponent: 'Master', hidesMoves: !game.lastMove },
    intro: ['board', goalInWords(round)],
    prompt: standingOf(endgame),
    judge: (move, context) => judge(endgame, move, context),
    hints: async (context) => hintsToward(game.position, await refereeOf(endgame, context).bestMove(game), drill.idea),
    answer: (context) => answer(endgame, context),
    why: (shown, context) => why(endgame, shown, context),
    // The tables are worked out while the player reads.
    prepare: (context) => refereeOf(endgame, context).holds(game),
    choices: () => [
      ...(end === 'failed' ? [{ label: givenUp ? 'Play it yourself' : 'Retry from there', command: 'retry' }] : []),
      { label: 'Another position', command: 'another' },
      ...(end === 'solved' && nextTopic ? [nextChoice(`Next: ${nextTopic.title}`)] : []),
      DONE,
    ],
  };
}

const COMMANDS: Commands = [
  {
    ...ACTIONS.undo,
    when: (state) => movesMade(state) > 0,
    run: (state) => takeBack(state, movesMade(state) - 1),
  },
  { name: 'restart', summary: 'Start this position again', run: (state) => takeBack(state, 0) },
  { name: 'another', aliases: ['new', 'skip'], summary: 'Another position', label: 'another', run: nextInSeries },
];

/** A player who has finished the drill before starts from any of its positions. */
export const openEndgame =
  (drill: Drill, nextTopic?: NextTopic): Loader =>
  ({ seed: newSeed, store }) => {
    const seed = newSeed();
    const first = store.finished.list().includes(drill.id) ? seed % 1024 : 0;
    const next = ({ length }: readonly unknown[]): Exercise => {
      const round = roundOf(drill, first + length, seed);
      return endgameExercise({ drill, nextTopic, round, game: Game.from(round.start), verdicts: [] });
    };
    const text = { heading: drill.title, text: drill.text };
    return openSeries({ text, next }, { commands: COMMANDS });
  };
