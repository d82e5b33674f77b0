/** Who stands better, and by what, in words. */
import {
  BISHOP,
  type Color,
  KNIGHT,
  opposite,
  PAWN,
  QUEEN,
  ROOK,
  type Role,
  roleName,
  WHITE,
} from '../../../chess/rules/piece.ts';
import type { Position } from '../../../chess/rules/position.ts';
import { type Score, winPercent } from '../../../chess/score.ts';
import { type Edge, WEAKNESSES, weakPawns } from '../../edges.ts';
import { kingOf } from '../../step.ts';
import { countInWords, rolesInWords } from '../../wording/material.ts';
import type { Narrator } from '../../wording/narrator.ts';
import { fileInWords } from '../../wording/phrase.ts';

/** From which Win% each word holds. */
export const [WINNING, CLEARLY_BETTER, SLIGHTLY_BETTER] = [81, 63, 55];

export interface Lead {
  readonly color: Color;
  /** That side's Win%. */
  readonly chances: number;
}

/** The side that is ahead by a score of `seenBy`. Undefined where the game is about level. */
export function leadOf(score: Score, seenBy: Color): Lead | undefined {
  const own = winPercent(score);
  const lead = own >= 50 ? { color: seenBy, chances: own } : { color: opposite(seenBy), chances: 100 - own };
  return lead.chances >= SLIGHTLY_BETTER ? lead : undefined;
}

export function degreeInWords({ chances }: Lead): string {
  if (chances >= WINNING) return 'winning';
  return chances >= CLEARLY_BETTER ? 'clearly better' : 'slightly better';
}

/** "White is clearly better", "you would be winning", "the game is about level". */
export function outlookInWords(say: Narrator, score: Score, seenBy: Color, mood: 'is' | 'would' = 'is'): string {
  const lead = leadOf(score, seenBy);
  if (!lead) return `the game ${mood === 'is' ? 'is' : 'would be'} about level`;
  return `${mood === 'is' ? say.does(lead.color, 'are', 'is') : `${say.side(lead.color)} would be`} ${degreeInWords(lead)}`;
}

/** The men that `color` has and the other side has not. A knight and a bishop cancel out. */
function extraMen(position: Position, color: Color): Role[] {
  const more = (role: Role): number => position.count(color, role) - position.count(opposite(color), role);
  const times = (role: Role): Role[] => Array(Math.max(0, more(role))).fill(role);
  const minors = [...times(BISHOP), ...times(KNIGHT)].slice(0, Math.max(0, more(BISHOP) + more(KNIGHT)));
  return [...times(QUEEN), ...times(ROOK), ...minors, ...times(PAWN)];
}

/** "you are a knight up", "White has a rook for a bishop and a pawn", "material is even". */
export function materialInWords(say: Narrator, position: Position): string {
  const lead = position.materialLead(WHITE);
  const color = lead > 0 || (lead === 0 && say.isYou(WHITE)) ? WHITE : opposite(WHITE);
  const [extra, lacking] = [extraMen(position, color), extraMen(position, opposite(color))];
  const men = (roles: readonly Role[]): string => rolesInWords(roles).replace('the queen', 'a queen');
  if (extra.length === 0) return 'material is even';
  if (new Set(extra).size + new Set(lacking).size > 3)
    return lead === 0
      ? 'material is even'
      : `${say.does(color, 'are', 'is')} ${countInWords(Math.abs(lead), 'point')} up in material`;
  if (lacking.length === 0) return `${say.does(color, 'are', 'is')} ${men(extra)} up`;
  return `${say.does(color, 'have', 'has')} ${men(extra)} for ${men(lacking)}`;
}

function weakPawnsInWords(say: Narrator, position: Position, owner: Color): string {
  const weakness = WEAKNESSES.find((kind) => weakPawns(position, owner, kind).length > 0) ?? 'isolated';
  const pawns = weakPawns(position, owner, weakness).map(({ square }) => square);
  if (weakness === 'doubled') return `${say.whose(owner)} doubled pawns on the ${fileInWords(pawns[0])}`;
  return `${say.whose(owner)} ${say.term(weakness, 'weak')} pawn${pawns.length > 1 ? 's' : ''} on ${say.squares(pawns.slice(0, 3))}`;
}

/** What speaks for the edge's side, as a noun: "the passed pawn on b3". */
export function edgeInWords(say: Narrator, position: Position, { principle, color, men }: Edge): string {
  const [[man], them] = [men, opposite(color)];
  const king = kingOf(position, them);
  switch (principle) {
    case 'centre':
      return 'the stronger centre';
    case 'development':
      return say.term('a lead in development', 'more pieces in play');
    case 'castle-early':
      return say.man(king, 'uncastled');
    case 'delay-queen':
      return `${say.whose(them)} early queen`;
    case 'pawn-structure':
      return weakPawnsInWords(say, position, them);
    case 'weak-square':
      return say.man(man, 'well-posted');
    case 'king-safety':
      return men.length > 0 ? `the attack on ${say.man(king)}` : say.man(king, 'exposed');
    case 'worst-piece':
      return men.length > 1 ? 'more active pieces' : `the more active ${roleName(man.role)}`;
    case 'open-file':
      return `the open ${fileInWords(man.square)}`;
    case 'seventh-rank':
      return say.man(man, 'invading');
    case 'bishop-pair':
      return say.term('the bishop pair', 'having both bishops');
    case 'space':
      return 'more space';
    case 'active-king':
      return 'the more active king';
    case 'passed-pawn':
      return `the ${say.term('passed', 'free')} pawn${men.length > 1 ? 's' : ''} on ${say.squares(men.slice(0, 2).map(({ square }) => square))}`;
    case 'pawn-race':
      return say.man(man, 'unstoppable');
  }
}
