/** A plan: what can't wait, what the engine's line aims for, and the move to start with. */
import type { Game } from '../../chess/rules/game.ts';
import { winPercent } from '../../chess/score.ts';
import { capitalised } from '../../chess/text.ts';
import type { Claim } from '../claim.ts';
import type { Advice } from '../explanation.ts';
import { type Idea, ideasOf } from '../ideas/ideas.ts';
import type { Inquiry } from '../inquiry.ts';
import { isMated, isMating } from '../judge.ts';
import { examine } from '../select/examine.ts';
import { lineOf, type Study } from '../select/study.ts';
import type { Step } from '../step.ts';
import { isPlain } from '../verify/tactic.ts';
import { kindOf, pointOf } from '../wording/causes.ts';
import { commentOn, meritsInWords } from '../wording/comment.ts';
import { type Narrator, sentences } from '../wording/narrator.ts';
import { meritsTold, pointBehind } from '../wording/told.ts';
import { type Aim, aimsOf, type Outlook, outlookOf, PLAN_MOVES, tradingAim } from './aims.ts';
import { type Danger, dangerOf } from './danger.ts';
import { forcingPlies, lengthened, rivalLines, shownLine, studyFrom } from './lines.ts';
import { aimInWords } from './wording/aims.ts';
import { threatInBrief, withDeed } from './wording/danger.ts';

/** The ideas that a side can work toward, some moves ahead. */
const LONG_IDEAS: readonly Idea['kind'][] = ['minority-attack', 'pawn-storm', 'pawn-break', 'undermine', 'blockade'];

/** How many more lines are looked at, and how many points of Win% they may lose. */
const RIVALS = 3;
const SLACK = 3;
/** Below this Win%, a plan can only make the loss harder to bring about. */
const LOST = 10;

/** The line's outlook, with the named ideas of its moves where what they aim at is already on the board. */
async function outlookWithIdeas(inquiry: Inquiry, line: Study): Promise<Outlook> {
  const study = await lengthened(inquiry, line, forcingPlies(line.steps) + 2 * PLAN_MOVES - 1);
  const outlook = outlookOf(study);
  const ideas: Idea[] = [];
  for (const step of outlook.own.slice(0, 3)) {
    const from = studyFrom(study, study.steps.indexOf(step));
    const idea = (await ideasOf(inquiry, from.game, lineOf(from))).find(({ kind }) => LONG_IDEAS.includes(kind));
    const target = idea && ('pawn' in idea ? idea.pawn : 'target' in idea ? idea.target : undefined);
    if (idea && (!target || outlook.position.squaresOf(target.color, target.role).includes(target.square)))
      ideas.push(idea);
  }
  return { ...outlook, ideas };
}

/** The best line's outlook, and those of the lines that part from it at the first move that is a free choice. */
async function outlooksOf(inquiry: Inquiry, study: Study, isUrgent: boolean): Promise<Outlook[]> {
  const best = await outlookWithIdeas(inquiry, study);
  const fork = study.steps.findIndex(
    ({ move }, ply) => ply % 2 === 0 && (ply > 0 || !isUrgent) && best.own.some((own) => own.move === move),
  );
  const outlooks = [best];
  for (const rival of fork < 0 ? [] : await rivalLines(inquiry, study, fork, RIVALS, SLACK))
    outlooks.push(await outlookWithIdeas(inquiry, rival));
  return outlooks.filter(({ position }) => position.key === best.position.key);
}

/** "with Rd1, which takes the open d-file.", and the point behind it. */
function moveInWords(say: Narrator, step: Step, claims: readonly Claim[]): string {
  const deed = meritsTold(claims).length > 0 && meritsInWords(say, claims, step);
  const behind = claims.length > 0 && pointBehind(claims);
  return sentences(
    `${say.isInWords ? 'by' : 'with'} ${withDeed(say.move(step), deed)}.`,
    behind && pointOf(say, behind),
  );
}

/** The threat, and what the best move does about it. */
function answerInWords(
  say: Narrator,
  danger: Danger,
  { steps: [step, ...rest] }: Study,
  claims: readonly Claim[],
): string {
  const [blow] = danger.study.steps;
  const threat = `${say.does(step.them, 'threaten')} ${threatInBrief(say, danger)}`;
  // That the move stops the threat needs no second telling, unless the way that it does so is news.
  const news = claims.filter((claim) =>
    claim.type === 'defence'
      ? isPlain(claim.threat) && (claim.way !== 'moves' || claim.saved.length > 1)
      : claim.type !== 'prevents',
  );
  const move = moveInWords(say, step, news);
  const isAllowed = rest.slice(0, 3).some(({ move }) => move === blow.move);
  if (isAllowed) return `${capitalised(threat)}. Even so, it is best to start ${move}`;
  return `First see to the danger: ${threat}. Answer it ${move}`;
}

export async function planFor(inquiry: Inquiry, game: Game, say: Narrator): Promise<Advice> {
  const finding = await examine(inquiry, game, (await inquiry.best(game)).moves[0]);
  const { played: study } = finding;
  const [step] = study.steps;
  const isPursued = (claim: Claim): boolean =>
    !('next' in claim) || study.steps.some(({ move }) => move === claim.next.move);
  const claims = finding.claims.filter(
    (claim) => claim.type !== 'book' && claim.type !== 'evasion' && isPursued(claim),
  );
  const [main] = meritsTold(claims);
  const advice = (kind: Advice['kind'], ...parts: (string | false | undefined)[]): Advice => ({
    ...say.remark(sentences(...parts), kind),
    line: shownLine(study.steps),
  });
  const start = (): string => moveInWords(say, step, claims);
  if (isMated(study.score)) return advice('mate', 'No plan helps against best play.', commentOn(say, finding));
  if (main && (isMating(study.score) || claims.some(({ type }) => type === 'tactic' || type === 'draw'))) {
    const outlook = outlookOf(study);
    const technique = study.steps.length > 5 && aimsOf([outlook]).find(({ type }) => type === 'mate');
    const lead = technique ? capitalised(aimInWords(say, outlook, technique, true)) : 'Tactics come first here';
    return advice(kindOf(main), `${lead}. Start ${start()}`);
  }

  const danger = await dangerOf(inquiry, study);
  const threat = danger?.type === 'threat' ? danger : undefined;
  const outlooks = await outlooksOf(inquiry, study, !!threat);
  const trading = tradingAim(outlooks[0]);
  const found = aimsOf(outlooks);
  const aims = trading ? found.toSpliced(found[0]?.type === 'regroup' ? 0 : 1, 0, trading) : found;
  const words = (aim: Aim): string => aimInWords(say, outlooks[0], aim, true);
  const lost = winPercent(study.score) < LOST && 'The game is lost against best play, so make it as hard as you can.';
  const isServed = ({ steps }: Aim): boolean => steps[0]?.move === step.move;
  const isUrgent = threat || step.before.isCheck() || main?.type === 'idea';
  const served = isUrgent ? undefined : aims.slice(0, 2).find(isServed);
  // An aim of another line may want the man that this move takes elsewhere.
  const later = aims.filter((aim) => aim !== served && !aim.steps.some(({ from }) => from === step.from));
  if (served && served.type !== 'idea')
    return advice(
      served.kind,
      lost,
      `${capitalised(words(served))}.`,
      later[0] && `Also ${words(later[0])}.`,
      `Start ${start()}`,
    );

  const [next, other] = [
    ...later,
    ...aims
      .filter((aim) => isServed(aim) && aim.steps.length > 1)
      .map((aim) => ({ ...aim, steps: aim.steps.slice(1) })),
  ].filter((aim) => !('route' in aim) || aim.man.square !== step.from);
  const line = !say.isInWords && study.steps.length > 2 && `Play may go on ${say.line(study.steps.slice(1, 5))}.`;
  const then = next ? `Then ${words(next)}.` : line;
  if (threat) return advice('defence', lost, answerInWords(say, threat, study, claims), then);
  if (step.before.isCheck()) return advice('defence', lost, `First get out of check ${start()}`, then);
  const kind = main?.type === 'idea' || !next ? main && kindOf(main) : next.kind;
  return advice(kind, lost, `Start ${start()}`, then, other && main?.type !== 'idea' && `Also ${words(other)}.`);
}
