import { Game } from '../../chess/rules/game.ts';
import { opposite } from '../../chess/rules/piece.ts';
import { capitalised } from '../../chess/text.ts';
import type { Remark } from '../explanation.ts';
import type { Inquiry } from '../inquiry.ts';
import { meritsOf } from '../select/merits.ts';
import { studyOf, tacticOf } from '../select/study.ts';
import { kingOf, manAt, menOf } from '../step.ts';
import { isEnPrise } from '../verify/captures.ts';
import type { Tactic } from '../verify/tactic.ts';
import { deedOf } from '../wording/causes.ts';
import type { Narrator } from '../wording/narrator.ts';
import { kindsOf, tacticInWords } from '../wording/tactics.ts';

function threatInWords(say: Narrator, threat: Tactic): string {
  const [step] = threat.steps;
  return `${capitalised(say.does(step.us, 'threaten'))} ${say.move(step)}, which ${tacticInWords(say, threat)}.`;
}

/** What the side not to move would do with a free move. */
export async function threatAgainst(inquiry: Inquiry, game: Game, say: Narrator): Promise<Remark> {
  const { position } = game;
  const them = opposite(position.turn);
  const passed = position.pass();
  if (!passed) {
    const checkers = position.checkers().map((square) => manAt(position, square));
    return say.remark(
      `${capitalised(say.man(kingOf(position, position.turn)))} is in check from ${say.men(checkers)}.`,
    );
  }
  const threat = await inquiry.threat(game);
  if (threat) return say.remark(threatInWords(say, threat), kindsOf(threat)[0]);
  const free = await inquiry.freeMove(game);
  if (!free) return say.remark(`${capitalised(say.does(them, 'have', 'has'))} no move at all: beware of stalemate.`);
  const study = studyOf(Game.from(passed), free);
  const [[step], [merit]] = [study.steps, await meritsOf(inquiry.glance(), study)];
  const idea = `With a free move ${say.side(them)} would play ${say.move(step)}${merit ? `, which ${deedOf(say, merit, step)}` : ''}.`;
  const isCalm =
    !step.victim &&
    'cp' in free.score &&
    merit?.type !== 'threat' &&
    !menOf(position, position.turn).some((man) => isEnPrise(position, man)) &&
    !tacticOf(study);
  return say.remark(isCalm ? `Nothing is under direct threat. ${idea}` : idea);
}
