import type { Game } from '../../chess/rules/game.ts';
import { opposite } from '../../chess/rules/piece.ts';
import { capitalised } from '../../chess/text.ts';
import type { Advice } from '../explanation.ts';
import type { Inquiry } from '../inquiry.ts';
import { isMated } from '../judge.ts';
import { earnedTactic, lossIn, type Study, studyOf } from '../select/study.ts';
import { kingOf, manAt, movesOf } from '../step.ts';
import { isWin, proofOf } from '../verify/tactic.ts';
import { kindOf } from '../wording/causes.ts';
import { gainInWords } from '../wording/material.ts';
import { type Narrator, sentences } from '../wording/narrator.ts';
import { dangerOf } from './danger.ts';
import { shownLine } from './lines.ts';
import { dangerInWords } from './wording/danger.ts';

/** The check, and whether more comes of it. */
function checkInWords(say: Narrator, best: Study): string {
  const [{ before, us }] = best.steps;
  const checkers = before.checkers().map((square) => manAt(before, square));
  const check = `${capitalised(say.man(kingOf(before, us)))} is in check from ${say.men(checkers)}.`;
  const loss = lossIn(best);
  if (!loss) return `${check} With the right answer, it wins nothing at once.`;
  return `${check} Even against the best answer, ${say.does(opposite(us), 'go', 'goes')} on to ${isWin(loss) ? `win ${gainInWords(say, loss.gain)}` : 'mate'}.`;
}

/** That the side to move has better than to defend. The move is left to be found. */
function chanceInWords(say: Narrator, best: Study): string | false {
  const [{ us }] = best.steps;
  const own = earnedTactic(best);
  if (!own || (isWin(own) && own.gain.points < 3)) return false;
  return `But ${say.does(us, 'move')} first, and can ${isWin(own) ? 'win material' : 'force mate'}.`;
}

/** What the side not to move would do with a free move. */
export async function threatAgainst(inquiry: Inquiry, game: Game, say: Narrator): Promise<Advice> {
  const { position } = game;
  const best = studyOf(game, await inquiry.best(game));
  if (position.isCheck()) return { ...say.remark(checkInWords(say, best), 'defence'), line: [] };
  const danger = await dangerOf(inquiry, game);
  if (!danger) {
    const stuck = `${capitalised(say.does(opposite(position.turn), 'have', 'has'))} no move at all: beware of stalemate.`;
    return { ...say.remark(stuck, 'stalemate'), line: [] };
  }
  const text = sentences(
    dangerInWords(say, danger),
    isMated(best.score) && 'It can be put off at best, not stopped.',
    danger.type === 'threat' && chanceInWords(say, best),
  );
  if (danger.type === 'calm' || danger.type === 'unclear') return { ...say.remark(text), line: [] };
  const [main] = danger.causes;
  return {
    ...say.remark(text, danger.forked ? 'fork' : main ? kindOf(main) : 'threat'),
    line: main?.type === 'tactic' ? movesOf(proofOf(main.tactic)) : shownLine(danger.study.steps),
  };
}
