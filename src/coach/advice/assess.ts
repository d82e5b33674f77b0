/** Who stands better by the search, and the mate or the tactic that it rests on. */

import type { Game } from '../../chess/rules/game.ts';
import { outcomeInWords, outcomeOf } from '../../chess/rules/outcome.ts';
import { COLORS, opposite, PAWN, WHITE } from '../../chess/rules/piece.ts';
import { flipScore, type Score } from '../../chess/score.ts';
import { capitalised } from '../../chess/text.ts';
import { phaseOf } from '../../engine/eval/phase.ts';
import { barsOf } from '../bars.ts';
import type { Assessment, Standing } from '../explanation.ts';
import type { Inquiry } from '../inquiry.ts';
import { cpOf } from '../judge.ts';
import { meritsOf, tacticCause } from '../select/merits.ts';
import { lossIn, replyOf, type Study, studyOf, tacticOf } from '../select/study.ts';
import type { Step } from '../step.ts';
import { isWin } from '../verify/tactic.ts';
import { deedOf, kindOf, pointOf } from '../wording/causes.ts';
import { type Narrator, sentences } from '../wording/narrator.ts';
import { mateWithLine, punishmentInWords } from '../wording/tactics.ts';
import { boardGrounds, drawingIdea, type Grounds, isDecisive } from './grounds.ts';
import { shownLine } from './lines.ts';
import { makesProgress } from './progress.ts';
import { degreeInWords, type Lead, leadOf, materialInWords, WINNING } from './wording/standing.ts';

/** With a lead of this many points, what else falls is no matter. */
const DECISIVE_POINTS = 5;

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
  if (isOwn) return { text: `${has} ${mateWithLine(say, mate)}.`, kind, isHelp: true };
  return {
    text: `${has} a forced mate. The best defence, ${say.move(step)}, allows ${mateWithLine(say, mate)}.`,
    kind,
    isHelp: true,
  };
}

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
  const tactic = cause?.type === 'tactic' && isWin(cause.tactic) ? cause.tactic : undefined;
  const leads = lead?.color === step.us;
  const ahead = lead ? step.before.materialLead(lead.color) : 0;
  if (ahead >= DECISIVE_POINTS) return undefined;
  // Winning back what was lost, or one pawn more, is not the reason, and is told with the count.
  const isMinor =
    tactic && (leads ? tactic.gain.points === 1 && ahead >= 2 : tactic.steps.length <= 2 || tactic.gain.points <= 2);
  if (cause && !isMinor) {
    const text = sentences(`${say.move(step)} ${deedOf(say, cause, step)}.`, pointOf(say, cause));
    return { text, kind: kindOf(cause), steps: cause.type === 'tactic' ? cause.tactic.steps : undefined };
  }
  // In a dead draw all moves score alike, so the line may give away what could be kept.
  const lost = lead && lossIn(study);
  if (!lost || !isWin(lost) || lost.gain.points < 2) return undefined;
  const text = `Even the best move, ${say.move(step)}, ${punishmentInWords(say, step, lost)}.`;
  return { text, kind: kindOf(tacticCause(lost)), steps: [step, ...lost.steps] };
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
  const isBare = COLORS.every((color) => position.count(color, PAWN) === 0 && position.piecePoints(color) <= 3);
  if (isBare && !lead) return { text: 'The game is a draw: neither side has enough left to force mate.', kind: 'draw' };
  const isWinning = lead && lead.chances >= WINNING;
  if (isWinning && phaseOf(position) === 'endgame' && !(await makesProgress(inquiry, game, lead.color))) {
    const stuck = `but playing on, the coach finds no way for ${say.side(lead.color)} to make progress. It may be a draw.`;
    const why = await drawingIdea(inquiry, say, study, opposite(lead.color));
    return { text: sentences(`${capitalised(materialInWords(say, position))}, ${stuck}`, why), kind: 'draw' };
  }
  const tactical = await tacticalGrounds(inquiry, say, study, lead);
  const board =
    tactical && !tactical.steps ? undefined : await boardGrounds(inquiry, say, study, lead, tactical?.steps);
  return {
    text: sentences(headline(say, score, lead), tactical?.text, board?.text),
    kind: tactical?.kind ?? board?.kind ?? 'material',
    isHelp: !!tactical || board?.isHelp,
  };
}

export async function assessmentOf(inquiry: Inquiry, game: Game, say: Narrator): Promise<Assessment> {
  const study = studyOf(game, await inquiry.best(game));
  const { text, kind, isHelp = false } = await verdictOn(inquiry, say, study);
  return { ...say.remark(text, kind), ...(await standingOf(inquiry, game)), line: shownLine(study.steps), isHelp };
}
