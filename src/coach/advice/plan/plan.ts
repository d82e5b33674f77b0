/** A plan: what can't wait, what the engine's line aims for, and the move to start with. */

import type { Game } from '../../../chess/rules/game.ts';
import { type Color, opposite, PAWN, QUEEN, ROOK, type Role } from '../../../chess/rules/piece.ts';
import type { Position } from '../../../chess/rules/position.ts';
import { fileOf } from '../../../chess/rules/square.ts';
import { capitalised } from '../../../chess/text.ts';
import { phaseOf } from '../../../engine/eval/phase.ts';
import type { Claim } from '../../claim.ts';
import type { Advice } from '../../explanation.ts';
import { piecesOf } from '../../facts.ts';
import type { Inquiry } from '../../inquiry.ts';
import { isLost, isMated, isMating, isWon } from '../../judge.ts';
import { examine } from '../../select/examine.ts';
import type { Study } from '../../select/study.ts';
import { lossIn } from '../../select/study.ts';
import type { Step } from '../../step.ts';
import { isPlain, isWin } from '../../verify/tactic.ts';
import { kindOf, pointOf } from '../../wording/causes.ts';
import { meritsInWords } from '../../wording/clauses.ts';
import { commentOn } from '../../wording/comment.ts';
import { type Narrator, sentences } from '../../wording/narrator.ts';
import { mover } from '../../wording/phrase.ts';
import { meritsTold, pointBehind } from '../../wording/told.ts';
import { type Danger, dangerOf } from '../danger.ts';
import { isDecisive } from '../grounds.ts';
import { shownLine } from '../lines.ts';
import { aimInWords } from '../wording/aims.ts';
import { threatInBrief, withDeed } from '../wording/danger.ts';
import { aimsOf, tradingAim } from './aims.ts';
import { type Aim, type Outlook, outlookOf, stands } from './outlook.ts';
import { outlooksOf } from './survey.ts';

/** A threat to a pawn comes before the plan only if it costs this many points of Win%. */
const PRESSING = 5;

const LAST_HOPES: readonly Aim['type'][] = ['develop', 'stop', 'push'];

/** "with Rd1, which takes the open d-file.", and the point behind it. */
function moveInWords(say: Narrator, step: Step, claims: readonly Claim[]): string {
  const book = claims[0]?.type === 'book' && 'is a book move';
  const deed = book || (meritsTold(claims).length > 0 && meritsInWords(say, claims, step));
  const behind = claims.length > 0 && pointBehind(claims);
  return sentences(
    `${say.isInWords ? 'by' : 'with'} ${withDeed(say.move(step), deed)}.`,
    behind && pointOf(say, behind),
  );
}

/** The threat, and what the best move does about it. */
function answerInWords(say: Narrator, danger: Danger, study: Study, claims: readonly Claim[]): string {
  const [step, ...rest] = study.steps;
  const [blow] = danger.study.steps;
  const threat = `${say.does(step.them, 'threaten')} ${threatInBrief(say, danger)}`;
  // That the move stops the threat needs no second telling, unless the way that it does so is news.
  const news = claims.filter((claim) =>
    claim.type === 'defence'
      ? isPlain(claim.threat) && (claim.way !== 'moves' || claim.saved.length > 1)
      : claim.type !== 'prevents' &&
        claim.type !== 'escape' &&
        (claim.type !== 'feature' || kindOf(claim) === 'development'),
  );
  const move = moveInWords(say, step, news);
  const isAllowed =
    rest.slice(0, 3).some(({ move, victim }) => move === blow.move && !victim === !blow.victim) &&
    (!!blow.victim || !!lossIn(study));
  if (isAllowed) return `${capitalised(threat)}. Even so, it is best to start ${move}`;
  const answer = blow.victim?.square === step.from && !step.victim ? `Save ${mover(step)}` : 'Answer it';
  return `First see to the danger: ${threat}. ${answer} ${move}`;
}

/** The threat that has to be seen to first, unless the best move takes back or takes the attacker anyway. */
async function pressingThreat(
  inquiry: Inquiry,
  { game }: Study,
  claims: readonly Claim[],
): Promise<Danger | undefined> {
  if (claims.some((claim) => claim.type === 'capture' && ['recaptures', 'levels'].includes(claim.way)))
    return undefined;
  const danger = await dangerOf(inquiry, game);
  const main = danger?.causes[0];
  const isGrave = main?.type === 'tactic' && (!isWin(main.tactic) || main.tactic.gain.points >= 2);
  const isTellable =
    (!!main && ['tactic', 'threat', 'idea'].includes(main.type)) ||
    !!danger?.forked ||
    (!!danger?.sequel && danger.cost >= 4 * PRESSING);
  return danger?.type === 'threat' && isTellable && (isGrave || danger.cost >= PRESSING) ? danger : undefined;
}

/** An aim is found once the line's captures are over. It is told only if it makes sense on the board that the player sees. */
function holdsIn(position: Position, aim: Aim): boolean {
  const [us, them] = [position.turn, opposite(position.turn)];
  const man = 'man' in aim ? aim.man : 'pawn' in aim ? aim.pawn : undefined;
  if (man && !stands(position, man)) return false;
  if (aim.type === 'king-walk') return position.count(them, QUEEN) === 0;
  if ('route' in aim) return aim.route.every((square) => !position.squaresOf(us, PAWN).includes(square));
  if (aim.type !== 'file') return true;
  const has = (color: Color, role: Role): boolean =>
    position.squaresOf(color, role).some((square) => fileOf(square) === fileOf(aim.square));
  return !has(us, PAWN) && !has(us, ROOK) && has(them, PAWN) !== aim.isOpen;
}

/** The aims in the order to tell them. */
function agendaOf({ game, score }: Study, outlooks: readonly Outlook[]): Aim[] {
  // In a lost game the engine's line has no aim but to last.
  const found = aimsOf(outlooks).filter(
    (aim) => holdsIn(game.position, aim) && (!isLost(score) || LAST_HOPES.includes(aim.type)),
  );
  const trading = tradingAim(outlooks[0]);
  const isFirst = found[0]?.type === 'regroup' || (isWon(score) && found[0]?.type !== 'develop');
  return trading ? found.toSpliced(isFirst ? 0 : 1, 0, trading) : found;
}

/** What is left of the aims once `step` is played. One from another line may have wanted the same man elsewhere. */
function aimsAfter(aims: readonly Aim[], step: Step): Aim[] {
  return aims.flatMap((aim) => {
    if (aim.steps.every(({ from }) => from !== step.from)) return [aim];
    const goesOn = aim.steps[0].move === step.move && aim.steps.length > 1 && !('route' in aim);
    return goesOn ? [{ ...aim, steps: aim.steps.slice(1) }] : [];
  });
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
  const start = (): string =>
    moveInWords(say, step, main ? claims : finding.claims.filter(({ type }) => type === 'book'));
  if (isMated(study.score)) return advice('mate', 'No plan helps against best play.', commentOn(say, finding));
  if (main?.type === 'idea' && phaseOf(game.position) === 'endgame' && isDecisive(main))
    return advice(kindOf(main), `Start ${start()}`);
  if (main && (isMating(study.score) || claims.some(({ type }) => type === 'tactic' || type === 'draw'))) {
    const outlook = outlookOf(study);
    const isBare = piecesOf(game.position, step.them).length === 0;
    const technique = isBare && study.steps.length > 5 && aimsOf([outlook]).find(({ type }) => type === 'mate');
    const isRace = step.role === PAWN && main.type === 'tactic' && isWin(main.tactic) && !!main.tactic.gain.promoted;
    const first = isRace ? 'The pawn decides this, so push it' : 'Tactics come first here';
    const lead = technique ? capitalised(aimInWords(say, outlook, technique, true)) : first;
    return advice(kindOf(main), `${lead}. Start ${start()}`);
  }

  const threat = await pressingThreat(inquiry, study, claims);
  const outlooks = await outlooksOf(inquiry, study, !!threat);
  const aims = agendaOf(study, outlooks);
  const words = (aim: Aim): string => aimInWords(say, outlooks[0], aim, true);
  const lost = isLost(study.score) && 'The game is lost against best play, so make it as hard as you can.';
  const isUrgent = threat || step.before.isCheck() || main?.type === 'idea';
  const served = isUrgent
    ? undefined
    : aims.slice(0, 2).find(({ steps, type }) => steps[0]?.move === step.move && type !== 'idea');
  const [next, other] = aimsAfter(
    aims.filter((aim) => aim !== served),
    step,
  );
  if (served) {
    // What the aim has said of the move is not said again.
    const news = claims.filter((claim) => kindOf(claim) !== served.kind && claim.type !== 'prepares');
    const aim = aimInWords(
      say,
      outlooks[0],
      served,
      'route' in served || (served.steps.length > 1 && served.type !== 'develop'),
    );
    return advice(
      served.kind,
      lost,
      `${capitalised(aim)}.`,
      `Start ${moveInWords(say, step, news)}`,
      next && `Then ${words(next)}.`,
    );
  }

  const line = !say.isInWords && study.steps.length > 2 && `Play may go on ${say.line(study.steps.slice(1, 5))}.`;
  const then = next ? `Then ${words(next)}.` : line;
  if (threat) return advice('defence', lost, answerInWords(say, threat, study, claims), then);
  if (step.before.isCheck()) return advice('defence', lost, `First get out of check ${start()}`, then);
  const kind = main?.type === 'idea' || !next ? main && kindOf(main) : next.kind;
  return advice(kind, lost, `Start ${start()}`, then, other && main?.type !== 'idea' && `Also ${words(other)}.`);
}
