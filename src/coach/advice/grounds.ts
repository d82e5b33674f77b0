/** What a standing rests on where no tactic decides it: material, and the principles that last. */

import type { Game } from '../../chess/rules/game.ts';
import { BLACK, COLORS, type Color, opposite, WHITE } from '../../chess/rules/piece.ts';
import { flipScore } from '../../chess/score.ts';
import { capitalised, listInWords } from '../../chess/text.ts';
import { phaseOf } from '../../engine/eval/phase.ts';
import type { Measured } from '../claim.ts';
import { type Edge, edgesOf } from '../edges.ts';
import type { Inquiry } from '../inquiry.ts';
import { cpOf } from '../judge.ts';
import type { Kind } from '../kinds.ts';
import { praiseOf } from '../select/examine.ts';
import { meritsOf } from '../select/merits.ts';
import { gameAfter, replyOf, restingGame, type Study } from '../select/study.ts';
import { endOf, type Step } from '../step.ts';
import { isBacked, lastingGain } from '../verify/gain.ts';
import { pointOf } from '../wording/causes.ts';
import { meritsInWords } from '../wording/clauses.ts';
import { type Narrator, sentences } from '../wording/narrator.ts';
import { meritsTold } from '../wording/told.ts';
import { dangerOf, isForceful } from './danger.ts';
import { forcingPlies } from './lines.ts';
import { threatInBrief, withDeed } from './wording/danger.ts';
import { CLEARLY_BETTER, edgeInWords, type Lead, materialInWords, WINNING } from './wording/standing.ts';

/** An edge is told if it still stands this many plies into the line. */
const LASTING_PLIES = 6;
/** An edge this large is told even if the line turns it into something else. */
const LARGE_CP = 30;
/** An idea decides the game if it is worth this many centipawns. */
const DECISIVE_CP = 130;
/** Material explains a lead that is within this many centipawns of it. */
const MATERIAL_CP = 150;
/** A winning side that is this many points up needs no other reason. */
const SUFFICIENT_POINTS = 3;
/** How far a line is followed for the material that explains a lead. */
const COUNT_PLIES = 9;
/** An ending with a score this near to zero is a draw. */
const DRAWN_CP = 25;

/** Sentences on the cause of a standing. */
export interface Grounds {
  readonly text: string;
  readonly kind: Kind;
  /** They name the best move of the side to move. */
  readonly isHelp?: boolean;
}

export const isDecisive = (cause: Measured): boolean =>
  ['tactic', 'draw', 'zugzwang'].includes(cause.type) ||
  (cause.type === 'idea' && cause.size >= DECISIVE_CP && cause.idea.kind !== 'keep-pieces');

/** The edges on the board of `game` that the line does not give back. */
function lastingEdges(game: Game, study: Study, from: number): Edge[] {
  const later = edgesOf(restingGame(study, from + LASTING_PLIES));
  const lasts = (edge: Edge): boolean =>
    later.some(({ principle, color }) => principle === edge.principle && color === edge.color);
  const now = edgesOf(game);
  return [...now.filter(lasts), ...now.filter((edge) => !lasts(edge) && edge.cp >= LARGE_CP)];
}

interface Count {
  readonly text: string | false;
  readonly steps: readonly Step[];
}

/** The count once the captures are over, and the moves that it takes to get there. */
function countOf(say: Narrator, { game, steps }: Study, tactic?: readonly Step[]): Count {
  const forcing = tactic ?? steps.slice(0, forcingPlies(steps));
  const [now, then] = [game.position, gameAfter(game, forcing).position];
  if (now.materialLead(WHITE) === then.materialLead(WHITE))
    return { text: `${capitalised(materialInWords(say, now))}.`, steps: [] };
  if (tactic)
    return { text: now.materialLead(WHITE) !== 0 && `After that, ${materialInWords(say, then)}.`, steps: forcing };
  const once = say.isInWords || forcing.length > 5 ? 'Once the captures are over' : `After ${say.line(forcing)}`;
  return { text: `${once}, ${materialInWords(say, then)}.`, steps: forcing };
}

/** Where the count after the `counted` moves does not show a clear lead, the point further down the line at which it does. */
function laterCount(
  say: Narrator,
  { game, steps, score }: Study,
  lead: Lead,
  counted: readonly Step[],
): Count | undefined {
  const pointsAfter = (line: readonly Step[]): number => gameAfter(game, line).position.materialLead(lead.color);
  const gain =
    lead.chances >= CLEARLY_BETTER &&
    pointsAfter(counted) <= 0 &&
    lastingGain(steps, lead.color, COUNT_PLIES, counted.length + 1);
  if (
    !gain ||
    pointsAfter(gain.steps) <= 0 ||
    !isBacked(gain, lead.color === game.position.turn ? score : flipScore(score))
  )
    return undefined;
  const line = gain.steps.slice(0, gain.steps.findLastIndex(({ victim }) => victim) + 1);
  const once = say.isInWords ? 'A few moves on' : `After ${say.line(line)}`;
  return { text: `${once}, ${materialInWords(say, endOf(gain.steps))}.`, steps: gain.steps };
}

/** The count, then what else speaks for each side. */
export async function boardGrounds(
  inquiry: Inquiry,
  say: Narrator,
  study: Study,
  lead?: Lead,
  tactic?: readonly Step[],
): Promise<Grounds> {
  const { game, score } = study;
  const first = countOf(say, study, tactic);
  const count = (lead && laterCount(say, study, lead, first.steps)) ?? first;
  const calm = gameAfter(game, count.steps);
  const { position } = calm;
  const edges = lastingEdges(calm, study, count.steps.length);
  let isHelp = count.steps.length > 0;
  const grounds = (kind: Kind, ...parts: (string | false)[]): Grounds => ({
    text: sentences(count.text, ...parts),
    kind,
    isHelp,
  });
  const play = async (color: Color): Promise<string | false> => {
    const text = !tactic && count.steps.length < 3 && (await keyMove(inquiry, say, study, color));
    isHelp ||= !!text;
    return text;
  };
  const favour = (color: Color, most: number): string | false => {
    const own = edges.filter((edge) => edge.color === color).slice(0, most);
    return (
      own.length > 0 &&
      `In ${say.whose(color)} favour: ${listInWords(own.map((edge) => edgeInWords(say, position, edge)))}.`
    );
  };
  if (!lead) {
    const behind = position.materialLead(WHITE) > 0 ? BLACK : position.materialLead(WHITE) < 0 ? WHITE : undefined;
    if (behind === undefined && edges.length === 0)
      return grounds('material', 'Neither side leads by any principle.', await play(game.position.turn));
    if (behind === undefined) return grounds(edges[0].principle, ...COLORS.map((color) => favour(color, 1)));
    const isDrawn = phaseOf(position) === 'endgame' && Math.abs(cpOf(score)) <= DRAWN_CP;
    if (isDrawn)
      return grounds(
        'draw',
        'That is not enough to win against the best defence.',
        await drawingIdea(inquiry, say, study, behind),
      );
    return grounds('material', favour(behind, 2) || (await play(behind)));
  }

  const points = position.materialLead(lead.color);
  const pros = edges.filter(({ color }) => color === lead.color);
  const rest = Math.abs(cpOf(score)) - 100 * points;
  const isMaterial = points >= 2 || (points > 0 && rest <= MATERIAL_CP);
  if (isMaterial) {
    const isWon = lead.chances >= WINNING;
    const more =
      !tactic &&
      !(isWon && points >= SUFFICIENT_POINTS) &&
      (rest < 0 && !isWon ? favour(opposite(lead.color), 2) : favour(lead.color, 1));
    return grounds('material', more);
  }
  // Where the board does not show why, the line does.
  const isHidden = pros.length === 0 || rest - pros.reduce((sum, { cp }) => sum + cp, 0) > MATERIAL_CP / 2;
  const shown = isHidden && (await play(lead.color));
  const cons = !tactic && pros.length > 0 && favour(opposite(lead.color), 1);
  return grounds(pros[0]?.principle ?? 'tactics', favour(lead.color, 2), shown || cons);
}

/** The line from the next move of `color`. */
const lineFor = (study: Study, color: Color): Study | undefined =>
  study.steps[0].us === color ? study : study.steps.length > 1 ? replyOf(study) : undefined;

/** The point of a named idea by which the side that is `behind` holds. */
export async function drawingIdea(
  inquiry: Inquiry,
  say: Narrator,
  study: Study,
  behind: Color,
): Promise<string | false> {
  const own = lineFor(study, behind);
  const idea = own && (await meritsOf(inquiry, own)).find((cause) => cause.type === 'idea' && isDecisive(cause));
  return (idea && pointOf(say, idea)) ?? false;
}

/** What `color` threatens, or else its next move in the line and what that does. */
async function keyMove(inquiry: Inquiry, say: Narrator, study: Study, color: Color): Promise<string | false> {
  const [[first], own] = [study.steps, lineFor(study, color)];
  if (!own) return false;
  const danger = own === study ? undefined : await dangerOf(inquiry, study.game);
  if (danger?.type === 'threat') return `${capitalised(say.does(color, 'threaten'))} ${threatInBrief(say, danger)}.`;
  const [step] = own.steps;
  const claims = (await praiseOf(inquiry, own)).filter((claim) => claim.type !== 'capture' && isForceful(claim));
  if (meritsTold(claims).length === 0) return !say.isInWords && `Best play goes ${say.line(study.steps.slice(0, 5))}.`;
  const comes = own === study ? 'The' : `After ${say.move(first)}, the`;
  return `${comes} key move is ${withDeed(say.move(step), meritsInWords(say, claims, step))}.`;
}
