/** A line of moves that the player tries out: where it first goes wrong, and where it ends up. */
import type { Game } from '../../chess/rules/game.ts';
import type { Move } from '../../chess/rules/move.ts';
import { capitalised } from '../../chess/text.ts';
import type { Explanation, Voice } from '../explanation.ts';
import { isError, isSerious } from '../judge.ts';
import { stepOf, stepsOf } from '../step.ts';
import { Narrator, sentences } from '../wording/narrator.ts';
import { outlookInWords } from './wording/standing.ts';

/** The last move, and before it the first error of each side: a line proves nothing once a side has helped. */
function worthTelling(explained: readonly Explanation[]): Explanation[] {
  const isFirstError = (one: Explanation): boolean => {
    const own = explained.filter(({ position }) => position.turn === one.position.turn);
    return one === (own.find(({ verdict }) => isSerious(verdict)) ?? own.find(({ verdict }) => isError(verdict)));
  };
  return explained.filter((one, ply) => ply === explained.length - 1 || isFirstError(one));
}

/** `moves` are legal from `game`, and there is at least one. */
export async function lineTried(
  game: Game,
  moves: readonly Move[],
  voice: Voice,
  explain: (before: Game, move: Move) => Promise<Explanation>,
): Promise<Explanation> {
  const explained: Explanation[] = [];
  let before = game;
  for (const move of moves) {
    explained.push(await explain(before, move));
    before = before.play(move);
  }
  const say = new Narrator(voice, game.position);
  const [first, last] = [explained[0], explained[explained.length - 1]];
  const steps = stepsOf(game.position, moves);
  const told = worthTelling(explained);
  const comments = told.map((one, nth) => {
    const lead = steps.slice(nth === 0 ? 0 : explained.indexOf(told[nth - 1]), explained.indexOf(one));
    return lead.length === 0
      ? one.text
      : `After ${say.aside().line(say.isInWords ? lead.slice(-1) : lead)}: ${one.text}`;
  });
  const isAnswered = last.line.length < 2 || last.reasons[0]?.about === 'reply';
  const answer = !isAnswered && `The best answer is ${say.move(stepOf(before.position, last.line[1]))}.`;
  const outlook =
    moves.length > 1 &&
    last.line.length > 1 &&
    `${capitalised(outlookInWords(say, last.score, last.position.turn, 'would'))}.`;
  const { text, squares } = say.remark(sentences(...comments, answer, outlook));
  return {
    ...first,
    text,
    squares: [...new Set([...told[0].squares, ...squares])],
    line: [...moves, ...last.line.slice(1)],
  };
}
