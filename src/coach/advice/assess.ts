/** Who stands better by the search, and what that rests on: a tactic, material, or the principles that last. */
import type { Game } from '../../chess/rules/game.ts';
import { outcomeInWords, outcomeOf } from '../../chess/rules/outcome.ts';
import { type Color, opposite, WHITE } from '../../chess/rules/piece.ts';
import { flipScore, type Score } from '../../chess/score.ts';
import { capitalised, listInWords } from '../../chess/text.ts';
import { phaseOf } from '../../engine/eval/phase.ts';
import { barsOf } from '../bars.ts';
import type { Measured } from '../claim.ts';
import type { Assessment, Standing } from '../explanation.ts';
import type { Inquiry } from '../inquiry.ts';
import { cpOf } from '../judge.ts';
import type { Kind } from '../kinds.ts';
import { forcedBy, meritsOf, tacticCause } from '../select/merits.ts';
import { replyOf, type Study, studyOf, tacticOf } from '../select/study.ts';
import { isQuiet } from '../verify/captures.ts';
import { isBacked } from '../verify/gain.ts';
import { isWin, winOf } from '../verify/tactic.ts';
import { deedOf, kindOf, pointOf } from '../wording/causes.ts';
import { type Narrator, sentences } from '../wording/narrator.ts';
import { mateWithLine, punishmentInWords } from '../wording/tactics.ts';
import { type Edge, edgesOf } from './edges.ts';
import { forcingPlies, gameAfter, shownLine } from './lines.ts';
import { makesProgress } from './progress.ts';
import { mainCause } from './wording/danger.ts';
import { degreeInWords, edgeInWords, type Lead, leadOf, materialInWords, WINNING } from './wording/standing.ts';

/** An edge is told if it still stands this many plies into the line. */
const LASTING_PLIES = 6;
/** An idea decides the game if it is worth this many centipawns. */
const DECISIVE_CP = 130;
/** Material explains a lead that is within this many centipawns of it. */
const MATERIAL_CP = 150;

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

/** What the side to move forces, or can't prevent. */
async function tacticalGrounds(inquiry: Inquiry, say: Narrator, study: Study): Promise<Grounds | undefined> {
  const [step, ...rest] = study.steps;
  const whole = tacticOf(study);
  const cause = mainCause((await forcedBy(inquiry, study)).filter(isDecisive)) ?? (whole && tacticCause(whole));
  if (cause) {
    return {
      text: sentences(`${say.move(step)} ${deedOf(say, cause, step)}.`, pointOf(say, cause)),
      kind: kindOf(cause),
    };
  }
  const lost = winOf(rest, [step]);
  if (!lost || lost.gain.points < 2 || !isBacked(lost.gain, flipScore(study.score))) return undefined;
  return {
    text: `Even the best move, ${say.move(step)}, ${punishmentInWords(say, step, lost)}.`,
    kind: kindOf(tacticCause(lost)),
  };
}

/** The edges on the board of `game` that the line does not give back. */
function lastingEdges(game: Game, { game: start, steps }: Study, from: number): Edge[] {
  const quiet = steps.findIndex(({ after }, ply) => ply + 1 >= from + LASTING_PLIES && isQuiet(after));
  const later = edgesOf(gameAfter(start, quiet < 0 ? steps : steps.slice(0, quiet + 1)));
  const lasts = (edge: Edge): boolean =>
    later.some(({ principle, color }) => principle === edge.principle && color === edge.color);
  const now = edgesOf(game);
  return [...now.filter(lasts), ...now.filter((edge) => !lasts(edge) && edge.cp >= 30)];
}

/** Material once the captures are over, then what else speaks for each side. */
async function quietGrounds(inquiry: Inquiry, say: Narrator, study: Study, lead?: Lead): Promise<Grounds> {
  const { game, steps, score } = study;
  const [step] = steps;
  const forcing = steps.slice(0, forcingPlies(steps));
  const isSettled = gameAfter(game, forcing).position.materialLead(WHITE) === game.position.materialLead(WHITE);
  const calm = isSettled ? game : gameAfter(game, forcing);
  const once = say.isInWords || forcing.length > 5 ? 'Once the captures are over' : `After ${say.line(forcing)}`;
  const count = materialInWords(say, calm.position);
  const material = `${isSettled ? capitalised(count) : `${once}, ${count}`}.`;

  const edges = lastingEdges(calm, study, isSettled ? 0 : forcing.length);
  const first = lead?.color ?? step.us;
  const cp = lead ? Math.abs(cpOf(score)) : 0;
  const points = calm.position.materialLead(first);
  const isMaterial = !!lead && points > 0 && (points >= 3 || cp - 100 * points <= MATERIAL_CP);
  const told = (color: Color, most: number): Edge[] => edges.filter((edge) => edge.color === color).slice(0, most);
  const isWon = !!lead && lead.chances >= WINNING;
  const [pros, cons] = [
    told(first, isWon && isMaterial ? 1 : 2),
    told(opposite(first), isWon ? 0 : points > 0 && !lead ? 2 : 1),
  ];
  const favour = (list: readonly Edge[]): string | false =>
    list.length > 0 &&
    `In ${say.whose(list[0].color)} favour: ${listInWords(list.map((edge) => edgeInWords(say, calm.position, edge)))}.`;
  const kind = isMaterial ? 'material' : ((pros[0] ?? cons[0])?.principle ?? 'material');

  // Where the board does not show why, the line does.
  const explained = 100 * points + pros.reduce((sum, edge) => sum + edge.cp, 0);
  const isHidden = lead && !isMaterial && (pros.length === 0 || cp - explained > MATERIAL_CP);
  const shown = isHidden && (await keyMove(inquiry, say, study, lead.color));
  return { text: sentences(material, favour(pros), shown || favour(cons)), kind };
}

/** The leader's next move in the line, and what it does. */
async function keyMove(inquiry: Inquiry, say: Narrator, study: Study, leader: Color): Promise<string | undefined> {
  const [first] = study.steps;
  if (first.us !== leader && study.steps.length < 2) return undefined;
  const own = first.us === leader ? study : replyOf(study);
  const [[step], [cause]] = [own.steps, await meritsOf(inquiry, own)];
  const comes =
    own === study ? `The key move is ${say.move(step)}` : `After ${say.move(first)}, the key move is ${say.move(step)}`;
  if (cause) return `${comes}, which ${deedOf(say, cause, step)}.`;
  return say.isInWords ? undefined : `Best play goes ${say.line(study.steps.slice(0, 5))}.`;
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
  const tactical = await tacticalGrounds(inquiry, say, study);
  if (
    lead &&
    lead.chances >= WINNING &&
    phaseOf(position) === 'endgame' &&
    !(await makesProgress(inquiry, game, lead.color))
  ) {
    const stuck = `but playing on, the coach finds no way for ${say.side(lead.color)} to make progress. It may be a draw.`;
    return { text: `${capitalised(materialInWords(say, position))}, ${stuck}`, kind: 'draw' };
  }
  const count = `As the board stands, ${materialInWords(say, position)}.`;
  if (tactical)
    return {
      ...tactical,
      text: sentences(headline(say, score, lead), position.materialLead(WHITE) !== 0 && count, tactical.text),
    };
  const quiet = await quietGrounds(inquiry, say, study, lead);
  return { ...quiet, text: sentences(headline(say, score, lead), quiet.text) };
}

export async function assessmentOf(inquiry: Inquiry, game: Game, say: Narrator): Promise<Assessment> {
  const study = studyOf(game, await inquiry.best(game));
  const { text, kind } = await verdictOn(inquiry, say, study);
  return { ...say.remark(text, kind), ...(await standingOf(inquiry, game)), line: shownLine(study.steps) };
}
