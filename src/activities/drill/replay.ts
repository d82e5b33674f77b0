/** A won position that the player spoiled, played out again against Master. */

import type { Loader } from '../../app/activity.ts';
import type { Message } from '../../app/view.ts';
import { openSeries } from '../../board/exercise/activity.ts';
import { savedFooter } from '../../board/exercise/advice.ts';
import { type Context, DONE, type Exercise, type Ruling } from '../../board/exercise/exercise.ts';
import { worthShowing } from '../../board/navigator.ts';
import { moveLabel } from '../../chess/notation/numbered.ts';
import { makeSan } from '../../chess/notation/san.ts';
import type { Game } from '../../chess/rules/game.ts';
import type { Move } from '../../chess/rules/move.ts';
import { outcomeInWords, outcomeOf } from '../../chess/rules/outcome.ts';
import { colorName } from '../../chess/rules/piece.ts';
import { winPercent } from '../../chess/score.ts';
import { printable } from '../../chess/text.ts';
import { isError } from '../../coach/judge.ts';
import { WON } from '../../records/habits/conduct.ts';
import type { Instance } from '../../records/habits/diagnosis.ts';
import type { Mistake } from '../../records/learning.ts';
import { afterAnswer, dueInWords } from '../../records/schedule.ts';
import { keptGame, subjectOf } from '../../records/subject.ts';

const MASTER_NODES = 100_000;
/** Winning chances below which the win has slipped: an edge of about two pawns. */
const SLIPPED = 68;
/** Master resigns once the player has made so many moves, and has such chances. The first is about a queen ahead. */
const RESIGNS = [
  { moves: 8, chances: 96 },
  { moves: 20, chances: WON },
];

const GOAL: Message = {
  heading: 'Win it this time',
  text: 'You are winning. Play on until Master is mated, or resigns.',
};

function ended(spoiled: Mistake, game: Game, end: Exercise['end'], heading: string, text: string): Ruling {
  const isMiss = end === 'failed';
  return { next: replayAt(spoiled, game, end), messages: [{ heading, text, tone: isMiss ? 'bad' : 'good' }], isMiss };
}

/** The ruling on a game that the rules have ended, if they have. */
function endOfGame(spoiled: Mistake, game: Game): Ruling | undefined {
  const outcome = outcomeOf(game);
  if (!outcome) return undefined;
  const isWon = outcome.winner === spoiled.game.position.turn;
  const text = `${moveLabel(game, game.moves.length - 1)}. ${outcomeInWords(outcome)}.`;
  return ended(spoiled, game, isWon ? 'solved' : 'failed', isWon ? 'Won' : 'The win slipped', text);
}

async function judge(spoiled: Mistake, before: Game, move: Move, context: Context): Promise<Ruling> {
  const game = before.play(move);
  const over = endOfGame(spoiled, game);
  if (over) return over;
  const { score, verdict, text, line, squares } = await context.explain(before, move);
  const [chances, made] = [winPercent(score), (game.moves.length - spoiled.game.moves.length + 1) / 2];
  if (chances < SLIPPED) {
    const said = `${text} Your chances are down to ${Math.round(chances)}%.`;
    const ruling = ended(spoiled, game, 'failed', 'The win slipped', said);
    return { ...ruling, marks: squares, line: worthShowing(before, line) };
  }
  if (RESIGNS.some((limit) => made >= limit.moves && chances >= limit.chances))
    return ended(spoiled, game, 'solved', 'Master resigns', `You kept the win in hand for ${made} moves.`);
  const request = { game, level: 'master', seed: 0, useBook: false, limits: { nodes: MASTER_NODES } } as const;
  const { move: reply } = await context.services.choose(request, context.signal);
  const warning: Message[] = isError(verdict) ? [{ heading: 'Careful', text, tone: 'warning' }] : [];
  return (
    endOfGame(spoiled, game.play(reply)) ?? {
      next: replayAt(spoiled, game.play(reply)),
      messages: [...warning, { text: `Master plays ${makeSan(game.position, reply)}.` }],
    }
  );
}

function replayAt(spoiled: Mistake, game: Game, end?: Exercise['end']): Exercise {
  const { gameId: id, source } = spoiled;
  const you = spoiled.game.position.turn;
  return {
    id,
    game,
    you,
    end,
    explainsEarly: true,
    labels: { title: `Replay: your game ${printable(source)}`, heading: 'Replay', opponent: 'Master' },
    intro: ['board', { ...GOAL, text: `${colorName(you)} to move. ${GOAL.text}` }],
    prompt: end ? [] : [GOAL],
    judge: (move, context) => judge(spoiled, game, move, context),
    hints: async (context) => (await (await context.services.coach()).hints(game, context)).steps,
    async answer({ explain }) {
      const { move, text, line } = await explain(game);
      return {
        next: replayAt(spoiled, game.play(move), 'failed'),
        messages: [{ heading: 'The answer', text, tone: 'good' }],
        line: worthShowing(game, line),
      };
    },
    prepare: async ({ services, signal }) => (await services.coach()).ponder(game, signal),
    save(recall, { store: { replays }, date }) {
      replays.add({ id, due: date().getTime(), content: spoiled });
      replays.reschedule(id, (schedule) => afterAnswer(schedule, recall, date()));
      const due = replays.get(id)?.due;
      return { text: due === undefined ? '' : `This game comes back ${dueInWords(due, date())}.` };
    },
    footer: (recall, saved) => end && savedFooter?.(recall, saved),
    choices: () => [...(end === 'failed' ? [{ label: 'Take it back and go on', command: 'retry' }] : []), DONE],
  };
}

export const openReplay =
  ({ gameId, source, ply }: Pick<Instance, 'gameId' | 'source' | 'ply'>): Loader =>
  ({ store }) => {
    const { game } = subjectOf(keptGame(store, gameId), store);
    const spoiled = { gameId, source, game: game.upTo(ply), played: game.moves[ply] };
    return openSeries({ next: (past) => (past.length === 0 ? replayAt(spoiled, spoiled.game) : undefined) });
  };
