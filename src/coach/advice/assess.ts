/** Who stands better by the search, and what that rests on: a tactic, material, or the principles that last. */
import type { Game } from '../../chess/rules/game.ts';
import { outcomeInWords, outcomeOf } from '../../chess/rules/outcome.ts';
import { BLACK, COLORS, type Color, opposite, WHITE } from '../../chess/rules/piece.ts';
import { flipScore, type Score } from '../../chess/score.ts';
import { capitalised, listInWords } from '../../chess/text.ts';
import { phaseOf } from '../../engine/eval/phase.ts';
import { barsOf } from '../bars.ts';
import type { Measured } from '../claim.ts';
import type { Assessment, Standing } from '../explanation.ts';
import type { Inquiry } from '../inquiry.ts';
import { cpOf } from '../judge.ts';
import type { Kind } from '../kinds.ts';
import { praiseOf } from '../select/examine.ts';
import { meritsOf, tacticCause } from '../select/merits.ts';
import { replyOf, type Study, studyOf, tacticOf } from '../select/study.ts';
import type { Step } from '../step.ts';
import { isQuiet } from '../verify/captures.ts';
import { isWin } from '../verify/tactic.ts';
import { deedOf, kindOf, pointOf } from '../wording/causes.ts';
import { meritsInWords } from '../wording/comment.ts';
import { type Narrator, sentences } from '../wording/narrator.ts';
import { mateWithLine, punishmentInWords } from '../wording/tactics.ts';
import { meritsTold } from '../wording/told.ts';
import { dangerOf } from './danger.ts';
import { type Edge, edgesOf } from './edges.ts';
import { forcingPlies, gameAfter, lossIn, shownLine } from './lines.ts';
import { makesProgress } from './progress.ts';
import { threatInBrief, withDeed } from './wording/danger.ts';
import { degreeInWords, edgeInWords, type Lead, leadOf, materialInWords, WINNING } from './wording/standing.ts';

/** An edge is told if it still stands this many plies into the line. */
const LASTING_PLIES = 6;
/** An idea decides the game if it is worth this many centipawns. */
const DECISIVE_CP = 130;
/** Material explains a lead that is within this many centipawns of it. */
const MATERIAL_CP = 150;
/** An ending with a score this near to zero is a draw. */
const DRAWN_CP = 25;
/** An edge this large is told even if the line turns it into something else. */
const LARGE_CP = 30;

/** Sentences on the cause of a standing. */
interface Grounds {
  readonly text: string;
  readonly kind: Kind;
}

const forWhite = (game: Game, score: Score): Score => (game.position.turn === WHITE ? score : flipScore(score));

export async function standingOf(inquiry: Inquiry, game: Game): Promise<Standing> {
  return { score: forWhite(game, (await inquiry.best(game)).score), bars: barsOf(game) };
}

function mateGrounds(say: Narrator, study: Study): Grounds {
  const [step, reply] = study.steps;
  const isOwn = cpOf(study.score) > 0;
  const mate = isOwn ? tacticOf(study) : reply && tacticOf(replyOf(study));
  const has = capitalised(say.does(isOwn ? step.us : step.them, 'have', 'has'));
  if (!mate || isWin(mate)) return { text: `${has} a forced mate.`, kind: 'mate' };
  const kind = kindOf(tacticCause(mate));
  if (isOwn) return { text: `${has} ${mateWithLine(say, mate)}.`, kind };
  return {
    text: `${has} a forced mate. The best defence, ${say.move(step)}, allows ${mateWithLine(say, mate)}.`,
    kind,
  };
}

const isDecisive = (cause: Measured): boolean =>
  ['tactic', 'draw', 'zugzwang'].includes(cause.type) || (cause.type === 'idea' && cause.size >= DECISIVE_CP);

/** A tactic that the standing rests on, and the moves after which material can be counted. */
interface Tactical extends Grounds {
  readonly steps?: readonly Step[];
}

/** What the side to move forces, or can't prevent. */
async function tacticalGrounds(
  inquiry: Inquiry,
  say: Narrator,
  study: Study,
  lead?: Lead,
): Promise<Tactical | undefined> {
  const [step] = study.steps;
  const whole = tacticOf(study);
  const cause = (await meritsOf(inquiry, study)).find(isDecisive) ?? (whole && tacticCause(whole));
  // A plain capture by a side that is not ahead only wins back what was lost, and is told with the count.
  const isRetaking = cause?.type === 'tactic' && cause.tactic.steps.length <= 2 && lead?.color !== step.us;
  if (cause && !isRetaking) {
    const text = sentences(`${say.move(step)} ${deedOf(say, cause, step)}.`, pointOf(say, cause));
    return { text, kind: kindOf(cause), steps: cause.type === 'tactic' ? cause.tactic.steps : undefined };
  }
  const lost = lossIn(study);
  if (!lost || !isWin(lost) || lost.gain.points < 2) return undefined;
  const text = `Even the best move, ${say.move(step)}, ${punishmentInWords(say, step, lost)}.`;
  return { text, kind: kindOf(tacticCause(lost)), steps: [step, ...lost.steps] };
}

/** The edges on the board of `game` that the line does not give back. */
function lastingEdges(game: Game, { game: start, steps }: Study, from: number): Edge[] {
  const quiet = steps.findIndex(({ after }, ply) => ply + 1 >= from + LASTING_PLIES && isQuiet(after));
  const later = edgesOf(gameAfter(start, quiet < 0 ? steps : steps.slice(0, quiet + 1)));
  const lasts = (edge: Edge): boolean =>
    later.some(({ principle, color }) => principle === edge.principle && color === edge.color);
  const now = edgesOf(game);
  return [...now.filter(lasts), ...now.filter((edge) => !lasts(edge) && edge.cp >= LARGE_CP)];
}

/** The count once the captures are over, and the moves that it takes to get there. */
function countOf(
  say: Narrator,
  { game, steps }: Study,
  tactic?: readonly Step[],
): { text: string | false; steps: readonly Step[] } {
  const forcing = tactic ?? steps.slice(0, forcingPlies(steps));
  const [now, then] = [game.position, gameAfter(game, forcing).position];
  if (now.materialLead(WHITE) === then.materialLead(WHITE))
    return { text: `${capitalised(materialInWords(say, now))}.`, steps: [] };
  if (tactic)
    return { text: now.materialLead(WHITE) !== 0 && `After that, ${materialInWords(say, then)}.`, steps: forcing };
  const once = say.isInWords || forcing.length > 5 ? 'Once the captures are over' : `After ${say.line(forcing)}`;
  return { text: `${once}, ${materialInWords(say, then)}.`, steps: forcing };
}

/** The count, then what else speaks for each side. */
async function boardGrounds(
  inquiry: Inquiry,
  say: Narrator,
  study: Study,
  lead?: Lead,
  tactic?: readonly Step[],
): Promise<Grounds> {
  const { game, score } = study;
  const count = countOf(say, study, tactic);
  const calm = gameAfter(game, count.steps);
  const { position } = calm;
  const edges = lastingEdges(calm, study, count.steps.length);
  const favour = (color: Color, most: number): string | false => {
    const own = edges.filter((edge) => edge.color === color).slice(0, most);
    return (
      own.length > 0 &&
      `In ${say.whose(color)} favour: ${listInWords(own.map((edge) => edgeInWords(say, position, edge)))}.`
    );
  };
  if (!lead) {
    const behind = position.materialLead(WHITE) > 0 ? BLACK : position.materialLead(WHITE) < 0 ? WHITE : undefined;
    if (behind === undefined)
      return {
        text: sentences(count.text, ...COLORS.map((color) => favour(color, 1))),
        kind: edges[0]?.principle ?? 'material',
      };
    const isDrawn = phaseOf(position) === 'endgame' && Math.abs(cpOf(score)) <= DRAWN_CP;
    const why = isDrawn
      ? await whyDrawn(inquiry, say, study, behind)
      : favour(behind, 2) || (!tactic && (await keyMove(inquiry, say, study, behind)));
    return { text: sentences(count.text, why), kind: isDrawn ? 'draw' : 'material' };
  }

  const points = position.materialLead(lead.color);
  const pros = edges.filter(({ color }) => color === lead.color);
  const rest = Math.abs(cpOf(score)) - 100 * points;
  const isMaterial = points >= 2 || (points > 0 && rest <= MATERIAL_CP);
  if (isMaterial) {
    const isWon = lead.chances >= WINNING;
    const more = !tactic && (rest < 0 && !isWon ? favour(opposite(lead.color), 2) : favour(lead.color, 1));
    return { text: sentences(count.text, more), kind: 'material' };
  }
  // Where the board does not show why, the line does.
  const isHidden = pros.length === 0 || rest - pros.reduce((sum, { cp }) => sum + cp, 0) > MATERIAL_CP / 2;
  const shown = isHidden && !tactic && (await keyMove(inquiry, say, study, lead.color));
  const cons = !tactic && pros.length > 0 && favour(opposite(lead.color), 1);
  return { text: sentences(count.text, favour(lead.color, 2), shown || cons), kind: pros[0]?.principle ?? 'tactics' };
}

/** The line from the next move of `color`. */
const lineFor = (study: Study, color: Color): Study | undefined =>
  study.steps[0].us === color ? study : study.steps.length > 1 ? replyOf(study) : undefined;

/** Why the extra material does not win. */
async function whyDrawn(inquiry: Inquiry, say: Narrator, study: Study, behind: Color): Promise<string> {
  const own = lineFor(study, behind);
  const idea = own && (await meritsOf(inquiry, own)).find((cause) => cause.type === 'idea' && isDecisive(cause));
  return sentences('That is not enough to win against the best defence.', idea && pointOf(say, idea));
}

/** What `color` threatens, or else its next move in the line and what that does. */
async function keyMove(inquiry: Inquiry, say: Narrator, study: Study, color: Color): Promise<string | false> {
  const [[first], own] = [study.steps, lineFor(study, color)];
  if (!own) return false;
  const danger = own === study ? undefined : await dangerOf(inquiry, study);
  if (danger?.type === 'threat') return `${capitalised(say.does(color, 'threaten'))} ${threatInBrief(say, danger)}.`;
  const [step] = own.steps;
  const claims = (await praiseOf(inquiry, own)).filter(({ type }) => type !== 'evasion' && type !== 'capture');
  if (meritsTold(claims).length === 0) return !say.isInWords && `Best play goes ${say.line(study.steps.slice(0, 5))}.`;
  const comes = own === study ? 'The' : `After ${say.move(first)}, the`;
  return `${comes} key move is ${withDeed(say.move(step), meritsInWords(say, claims, step))}.`;
}

function headline(say: Narrator, score: Score, lead?: Lead): string {
  if (!lead) return 'The game is about level.';
  const pawns = say.isSimple || lead.chances >= WINNING ? '' : ` (+${(Math.abs(cpOf(score)) / 100).toFixed(1)})`;
  return `${capitalised(say.does(lead.color, 'are', 'is'))} ${degreeInWords(lead)}${pawns}.`;
}

async function verdictOn(inquiry: Inquiry, say: Narrator, study: Study): Promise<Grounds> {
  const { game, score } = study;
  const { position } = game;
  const outcome = outcomeOf(game);
  if (outcome) return { text: `${outcomeInWords(outcome)}.`, kind: 'draw' };
  if ('mate' in score) return mateGrounds(say, study);
  const lead = leadOf(score, position.turn);
  const isWinning = lead && lead.chances >= WINNING;
  if (isWinning && phaseOf(position) === 'endgame' && !(await makesProgress(inquiry, game, lead.color))) {
    const stuck = `but playing on, the coach finds no way for ${say.side(lead.color)} to make progress. It may be a draw.`;
    return { text: `${capitalised(materialInWords(say, position))}, ${stuck}`, kind: 'draw' };
  }
  const tactical = await tacticalGrounds(inquiry, say, study, lead);
  const board =
    tactical && !tactical.steps ? undefined : await boardGrounds(inquiry, say, study, lead, tactical?.steps);
  return {
    text: sentences(headline(say, score, lead), tactical?.text, board?.text),
    kind: tactical?.kind ?? board?.kind ?? 'material',
  };
}

export async function assessmentOf(inquiry: Inquiry, game: Game, say: Narrator): Promise<Assessment> {
  const study = studyOf(game, await inquiry.best(game));
  const { text, kind } = await verdictOn(inquiry, say, study);
  return { ...say.remark(text, kind), ...(await standingOf(inquiry, game)), line: shownLine(study.steps) };
}
