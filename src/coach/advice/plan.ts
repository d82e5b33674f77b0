/** A plan: what can't wait, what the engine's line aims for, and the move to start with. */
import type { Game } from '../../chess/rules/game.ts';
import { capitalised } from '../../chess/text.ts';
import type { Claim } from '../claim.ts';
import type { Advice } from '../explanation.ts';
import { type Idea, ideasOf } from '../ideas/ideas.ts';
import type { Inquiry } from '../inquiry.ts';
import { isMated, isMating } from '../judge.ts';
import { examine, type Finding } from '../select/examine.ts';
import { lineOf, type Study } from '../select/study.ts';
import { kindOf, pointOf } from '../wording/causes.ts';
import { commentOn, meritsInWords, meritsTold, pointBehind } from '../wording/comment.ts';
import { type Narrator, sentences } from '../wording/narrator.ts';
import { type Aim, aimsOf, type Outlook, outlookOf, PLAN_MOVES, tradingAim } from './aims.ts';
import { dangerOf } from './danger.ts';
import { forcingPlies, lengthened, shownLine, studyFrom } from './lines.ts';
import { aimInWords } from './wording/aims.ts';
import { threatInBrief } from './wording/danger.ts';

/** The ideas that a side can work toward, some moves ahead. */
const LONG_IDEAS: readonly Idea['kind'][] = ['minority-attack', 'pawn-storm', 'pawn-break', 'undermine', 'blockade'];

/** The named ideas of the line's later moves, where what they are aimed at is already on the board. */
async function ideaAims(inquiry: Inquiry, study: Study, { own, position }: Outlook): Promise<Aim[]> {
  const aims: Aim[] = [];
  for (const step of own.filter((later) => later !== study.steps[0]).slice(0, 3)) {
    const from = studyFrom(study, study.steps.indexOf(step));
    const idea = (await ideasOf(inquiry, from.game, lineOf(from))).find(({ kind }) => LONG_IDEAS.includes(kind));
    const target = idea && ('pawn' in idea ? idea.pawn : 'target' in idea ? idea.target : undefined);
    const isThere = !target || position.squaresOf(target.color, target.role).includes(target.square);
    if (idea && isThere) aims.push({ type: 'idea', kind: idea.kind, idea, steps: [step] });
  }
  return aims;
}

/** "with Rd1, which takes the open d-file." */
function moveInWords(
  say: Narrator,
  {
    played: {
      steps: [step],
    },
  }: Finding,
  claims: readonly Claim[],
): string {
  const deed = meritsTold(claims).length > 0 ? `, which ${meritsInWords(say, claims, step)}` : '';
  const behind = claims.length > 0 && pointBehind(claims);
  return sentences(`${say.isInWords ? 'by' : 'with'} ${say.move(step)}${deed}.`, behind && pointOf(say, behind));
}

export async function planFor(inquiry: Inquiry, game: Game, say: Narrator): Promise<Advice> {
  const finding = await examine(inquiry, game, (await inquiry.best(game)).moves[0]);
  const claims = finding.claims.filter(({ type }) => type !== 'book');
  const study = await lengthened(inquiry, finding.played, forcingPlies(finding.played.steps) + 2 * PLAN_MOVES - 1);
  const [[step], [main]] = [study.steps, meritsTold(claims)];
  const advice = (kind: Advice['kind'], ...parts: (string | false | undefined)[]): Advice => ({
    ...say.remark(sentences(...parts), kind),
    line: shownLine(study.steps),
  });
  if (isMated(study.score)) return advice('mate', 'No plan helps against best play.', commentOn(say, finding));

  const outlook = outlookOf(study);
  const words = (aim: Aim): string => aimInWords(say, outlook, aim, true);
  const isForced = main?.type === 'tactic' || main?.type === 'draw' || isMating(study.score);
  if (isForced) {
    const technique = aimsOf(outlook).find(({ type }) => type === 'mate');
    const lead =
      technique && study.steps.length > 3
        ? `${capitalised(words(technique))}. Start`
        : 'Tactics come first here. Start';
    return advice(main && kindOf(main), `${lead} ${moveInWords(say, finding, claims)}`);
  }

  const trading = tradingAim(outlook);
  const found = aimsOf(outlook, await ideaAims(inquiry, study, outlook));
  const aims = trading ? found.toSpliced(1, 0, trading) : found;
  const later = aims.filter(({ steps }) => steps.length !== 1 || steps[0] !== step);
  const then = (): string | false => later.length > 0 && `Then ${words(later[0])}.`;
  const danger = await dangerOf(inquiry, finding.played);
  if (danger?.type === 'threat') {
    const threat = `${say.does(step.them, 'threaten')} ${threatInBrief(say, danger)}`;
    // That the move stops the threat is said already, unless the way that it does so is news.
    const rest = claims.filter((claim) => claim.type !== 'defence' || claim.way === 'guards' || claim.saved.length > 1);
    return advice('defence', `First, ${threat}.`, `Meet it ${moveInWords(say, finding, rest)}`, then());
  }
  const start = moveInWords(say, finding, claims);
  if (step.before.isCheck()) return advice('defence', `First get out of check, ${start}`, then());
  if (!aims[0]?.steps.includes(step) || main?.type === 'idea' || later[0] !== aims[0]) {
    const line =
      later.length === 0 &&
      !say.isInWords &&
      study.steps.length > 2 &&
      `Play may go on ${say.line(study.steps.slice(1, 5))}.`;
    return advice(
      main?.type === 'idea' || !later[0] ? main && kindOf(main) : later[0].kind,
      `Start ${start}`,
      then() || line,
    );
  }
  const [first, second] = aims;
  return advice(first.kind, `${capitalised(words(first))}.`, second && `Also ${words(second)}.`, `Start ${start}`);
}
