/** What an error or a find was, in the past tense. A kept review has only each reason's kind and stakes to go by. */
import type { Reason } from '../explanation.ts';
import { IDEAS } from '../ideas/kinds.ts';
import { type Kind, titleOf } from '../kinds.ts';
import { countInWords } from '../wording/material.ts';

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

function worthInWords(points: number): string {
  const worth = { 1: 'a pawn', 3: "a piece's worth", 5: "a rook's worth", 9: "a queen's worth" }[points];
  return worth ?? countInWords(points, 'point');
}

/** One error, with its stakes: "allowed a fork, at a cost of five points". */
export function errorInWords({ kind, about, mate, material }: Reason): string {
  const isMissed = about === 'better';
  if (mate)
    return `${isMissed ? 'missed' : 'allowed'} ${kind === 'mate' || !kind.endsWith('-mate') ? 'mate' : BLOWS[kind]} in ${Math.abs(mate)}`;
  const worth = material && worthInWords(Math.abs(material));
  if (!worth) return faultInWords(kind, isMissed);
  if (BLOWS[kind]) return `${faultInWords(kind, isMissed)} that ${isMissed ? 'would have won' : 'wins'} ${worth}`;
  const goods = Math.abs(material) === 1 ? worth : `${worth} of material`;
  return isMissed ? `missed a chance to win ${goods}` : `left ${goods} to be won`;
}

/** What a good move was, to follow its name. Nothing, for a merit with no name of its own. */
export function findInWords({ kind, mate, material }: Reason, isOnly?: boolean): string | undefined {
  if (mate) return mate === 1 ? undefined : `which forced mate in ${mate}`;
  if (BLOWS[kind]) return BLOWS[kind];
  if (material) return `which won ${worthInWords(material)}${material > 1 ? ' of material' : ''}`;
  if (isOnly) return 'the only good move there';
  return kind === 'defence' ? 'which met a threat' : kind === 'threat' ? 'which made a threat' : undefined;
}
