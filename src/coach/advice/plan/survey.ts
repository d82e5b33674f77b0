import { PAWN } from '../../../chess/rules/piece.ts';
import { relativeRank } from '../../../chess/rules/square.ts';
import { type Idea, ideasOf } from '../../ideas/ideas.ts';
import type { Inquiry } from '../../inquiry.ts';
import { lossOf } from '../../judge.ts';
import { lineOf, type Study, studyFrom, studyOf } from '../../select/study.ts';
import { stepOf } from '../../step.ts';
import { forcingPlies, lengthened, rivalLines } from '../lines.ts';
import { type Outlook, outlookOf, PLAN_MOVES, stands } from './outlook.ts';

/** The ideas that a side can work toward, some moves ahead. */
const LONG_IDEAS: readonly Idea['kind'][] = ['minority-attack', 'pawn-storm', 'pawn-break', 'undermine', 'blockade'];

/** How many more lines are looked at, and how many points of Win% they may lose. */
const RIVALS = 3;
const SLACK = 3;
/** An advance may lose a little more, since it can be prepared first. */
const ADVANCE_SLACK = 4;

async function longIdea(inquiry: Inquiry, study: Study): Promise<Idea | undefined> {
  return (await ideasOf(inquiry, study.game, lineOf(study))).find(({ kind }) => LONG_IDEAS.includes(kind));
}

/** The line's outlook, with the named ideas of its moves where what they aim at is already on the board. */
async function outlookWithIdeas(inquiry: Inquiry, line: Study): Promise<Outlook> {
  const study = await lengthened(inquiry, line, forcingPlies(line.steps) + 2 * PLAN_MOVES - 1);
  const outlook = outlookOf(study);
  const ideas: Idea[] = [];
  for (const step of outlook.own.slice(0, 3)) {
    const idea = await longIdea(inquiry, studyFrom(study, study.steps.indexOf(step)));
    const target = idea && ('pawn' in idea ? idea.pawn : 'target' in idea ? idea.target : undefined);
    if (idea && (!target || stands(outlook.position, target))) ideas.push(idea);
  }
  return { ...outlook, ideas };
}

/** The sound pawn advances that carry a named idea. The engine may put one off for longer than its line lasts. */
async function advances(inquiry: Inquiry, { game, score }: Study): Promise<Outlook[]> {
  const pushes = game.position
    .legalMoves()
    .map((move) => stepOf(game.position, move))
    .filter(({ role, victim, us, to }) => role === PAWN && !victim && relativeRank(us, to) >= 3);
  const outlooks: Outlook[] = [];
  for (const { move } of pushes) {
    const first = await inquiry.glance().after(game, move);
    if (lossOf(score, first.score) > 2 * SLACK || !(await longIdea(inquiry, studyOf(game, first)))) continue;
    const line = await inquiry.after(game, move);
    const study = studyOf(game, line);
    const idea = lossOf(score, line.score) <= ADVANCE_SLACK && (await longIdea(inquiry, study));
    if (idea)
      outlooks.push({ ...outlookOf(study), position: game.position, own: study.steps.slice(0, 1), ideas: [idea] });
  }
  return outlooks;
}

/** The best line's outlook first. The others part from it at the first move that is a free choice. */
export async function outlooksOf(inquiry: Inquiry, study: Study, isUrgent: boolean): Promise<Outlook[]> {
  const best = await outlookWithIdeas(inquiry, study);
  const fork = study.steps.findIndex(
    ({ move }, ply) => ply % 2 === 0 && (ply > 0 || !isUrgent) && best.own.some((own) => own.move === move),
  );
  if (fork < 0) return [best];
  const outlooks = [best];
  for (const rival of await rivalLines(inquiry, study, fork, RIVALS, SLACK))
    outlooks.push(await outlookWithIdeas(inquiry, rival));
  return [
    ...outlooks.filter(({ position }) => position.key === best.position.key),
    ...(await advances(inquiry, studyFrom(study, fork))),
  ];
}
