/** What an error or a find was, in the past tense. A kept review has only each reason's kind and stakes to go by. */
import { opposite } from '../../chess/rules/piece.ts';
import type { Explanation, Reason } from '../explanation.ts';
import { IDEAS } from '../ideas/kinds.ts';
import { type Kind, titleOf } from '../kinds.ts';
import { stepsOf } from '../step.ts';
import { gainOf } from '../verify/gain.ts';
import { gainInWords } from '../wording/material.ts';
import type { Narrator } from '../wording/narrator.ts';

/** The kinds that can be allowed, missed or found. */
const BLOWS: Partial<Record<Kind, string>> = {
  mate: 'a forced mate',
  'back-rank-mate': 'a back-rank mate',
  'smothered-mate': 'a smothered mate',
  fork: 'a fork',
  'double-attack': 'a double attack',
  pin: 'a winning pin',
  skewer: 'a skewer',
  'discovered-attack': 'a discovered attack',
  'double-check': 'a double check',
  'trapped-piece': 'the trapping of a piece',
  'remove-defender': 'the capture of a defender',
  deflection: 'a deflection',
  attraction: 'a decoy',
  intermezzo: 'an in-between move',
  promotion: 'a promotion',
  sacrifice: 'a strong sacrifice',
  stalemate: 'a stalemate',
  perpetual: 'a perpetual check',
  zugzwang: 'a zugzwang',
  draw: 'a draw',
  'greek-gift': 'the Greek gift',
  'legal-trap': "Légal's trap",
  overloading: 'the overloading of a defender',
  clearance: 'a clearance',
  interference: 'an interference',
  breakthrough: 'a pawn breakthrough',
  'pawn-break': 'a pawn break',
};

const FAULTS: Partial<Record<Kind, readonly [allowed: string, missed: string]>> = {
  'hanging-piece': ['left something to be taken', 'missed a free capture'],
  'wins-material': ['gave away material', 'missed a way to win material'],
  material: ['gave away material', 'passed over a good capture'],
  recapture: ['allowed a strong recapture', 'missed the right way to take back'],
  threat: ['underrated a threat', 'missed a strong threat'],
  defence: ['let the other side off the hook', 'missed the right defence'],
  'king-safety': ['let the attack in on the king', "neglected a king's safety"],
  development: ['fell behind in development', 'left a piece at home'],
  'castle-early': ['left the king in the centre', 'put off castling'],
  'bad-trade': ['made a poor trade', 'made a poor trade'],
  prepares: ['gave the other side time for its plan', 'missed a move that prepares the plan'],
  prevents: ['had a plan stopped', "let the other side's plan go ahead"],
  manoeuvre: ['let a piece reach a better square', 'missed a better route for a piece'],
};

const themeOf = (kind: Kind): string =>
  kind in IDEAS && /^(Lucena|Philidor|Réti)/.test(titleOf(kind)) ? titleOf(kind) : titleOf(kind).toLowerCase();

/** "allowed a fork", "missed a free capture", "misjudged the pawn structure". */
export function faultInWords(kind: Kind, isMissed: boolean): string {
  const blow = BLOWS[kind];
  return (
    FAULTS[kind]?.[Number(isMissed)] ??
    (blow ? `${isMissed ? 'missed' : 'allowed'} ${blow}` : `went wrong over ${themeOf(kind)}`)
  );
}

/** What changes hands in a reason's line, where it claims material: "a rook for a knight". */
function goodsOf(say: Narrator, { position }: Explanation, { material, line }: Reason): string | undefined {
  if (!material || line.length === 0) return undefined;
  const gain = gainOf(stepsOf(position, line), material > 0 ? position.turn : opposite(position.turn));
  return gain.won.length > 0 ? gainInWords(say, gain) : undefined;
}

/** One error, with its stakes: "allowed a fork that wins a rook". */
export function errorInWords(say: Narrator, error: Explanation, reason: Reason): string {
  const { kind, mate } = reason;
  const [isMissed, goods] = [reason.about === 'better', goodsOf(say, error, reason)];
  if (mate)
    return `${isMissed ? 'missed' : 'allowed'} ${kind.endsWith('-mate') ? BLOWS[kind] : 'mate'} in ${Math.abs(mate)}`;
  if (!goods || kind === 'promotion') return faultInWords(kind, isMissed);
  if (BLOWS[kind]) return `${faultInWords(kind, isMissed)} that ${isMissed ? 'would have won' : 'wins'} ${goods}`;
  return isMissed ? `missed a chance to win ${goods}` : `gave away ${goods}`;
}

/** What a good move was, to follow its name. Nothing, for a merit with no name of its own. */
export function findInWords(say: Narrator, move: Explanation): string | undefined {
  const reason = move.reasons.find(({ about }) => about === 'move');
  if (!reason || reason.mate === 1) return undefined;
  const [{ kind, mate }, goods] = [reason, goodsOf(say, move, reason)];
  if (mate) return `which forced mate in ${mate}`;
  if (BLOWS[kind]) return BLOWS[kind];
  if (goods) return `which wins ${goods}`;
  if (move.isOnly) return 'the only good move there';
  return kind === 'defence' ? 'which met a threat' : undefined;
}
