import type { Game } from '../../chess/rules/game.ts';
import { opposite } from '../../chess/rules/piece.ts';
import { capitalised } from '../../chess/text.ts';
import type { Advice } from '../explanation.ts';
import type { Inquiry } from '../inquiry.ts';
import { isMated } from '../judge.ts';
import { studyOf } from '../select/study.ts';
import { kingOf, manAt, movesOf } from '../step.ts';
import { proofOf } from '../verify/tactic.ts';
import { kindOf } from '../wording/causes.ts';
import { type Narrator, sentences } from '../wording/narrator.ts';
import { dangerOf } from './danger.ts';
import { shownLine } from './lines.ts';
import { dangerInWords, mainCause } from './wording/danger.ts';

/** What the side not to move would do with a free move. */
export async function threatAgainst(inquiry: Inquiry, game: Game, say: Narrator): Promise<Advice> {
  const { position } = game;
  const best = studyOf(game, await inquiry.best(game));
  if (position.isCheck()) {
    const checkers = position.checkers().map((square) => manAt(position, square));
    const check = `${capitalised(say.man(kingOf(position, position.turn)))} is in check from ${say.men(checkers)}, and that comes first.`;
    return { ...say.remark(check, 'defence'), line: [] };
  }
  const danger = await dangerOf(inquiry, best);
  if (!danger) {
    const stuck = `${capitalised(say.does(opposite(position.turn), 'have', 'has'))} no move at all: beware of stalemate.`;
    return { ...say.remark(stuck, 'stalemate'), line: [] };
  }
  const text = sentences(dangerInWords(say, danger), isMated(best.score) && 'It can be put off at best, not stopped.');
  if (danger.type === 'calm' || danger.type === 'unclear') return { ...say.remark(text), line: [] };
  const [[first], main] = [danger.causes, mainCause(danger.causes)];
  return {
    ...say.remark(text, main ? kindOf(main) : 'threat'),
    line: first?.type === 'tactic' ? movesOf(proofOf(first.tactic)) : shownLine(danger.study.steps),
  };
}
