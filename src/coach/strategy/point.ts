import { PAWN, QUEEN, type Role } from '../../chess/rules/piece.ts';
import type { Square } from '../../chess/rules/square.ts';
import type { Phase } from '../../engine/eval/principles.ts';
import type { Kind } from '../kinds.ts';
import type { Man, Step } from '../step.ts';
import type { Tactic } from '../verify/tactic.ts';
import type { Race } from './race.ts';

/** What a move can be praised or blamed for: the kind it teaches, and how much a teacher makes of it, in centipawns. */
export const THEMES = {
  castles: ['castle-early', 65],
  'clears-castling': ['castle-early', 50],
  'stops-castling': ['castle-early', 45],
  develops: ['development', 45],
  'frees-bishop': ['development', 28],
  'connects-rooks': ['development', 18],
  'knight-first': ['knights-first', 48],
  'chases-queen': ['delay-queen', 90],
  'takes-centre': ['centre', 45],
  'challenges-centre': ['centre', 42],
  'supports-centre': ['centre', 20],
  'prepares-pawn': ['centre', 32],
  centralises: ['centre', 20],
  'central-file': ['centre', 12],
  'eyes-centre': ['centre', 6],

  'hits-weak-pawn': ['pawn-structure', 28],
  'spoils-pawns': ['pawn-structure', 45],
  'pawn-break': ['pawn-structure', 26],
  'links-pawns': ['pawn-structure', 10],
  outpost: ['weak-square', 42],
  'eyes-outpost': ['weak-square', 22],
  'aims-at-king': ['king-safety', 22],
  'storms-king': ['king-safety', 22],
  'strips-king': ['king-safety', 40],
  'drives-king': ['king-safety', 30],
  'makes-luft': ['king-safety', 18],
  'leaves-open-file': ['king-safety', 24],
  'shelters-king': ['king-safety', 9],
  'guards-king': ['king-safety', 14],
  activates: ['worst-piece', 12],
  'frees-piece': ['worst-piece', 10],
  'lines-up': ['worst-piece', 9],
  fianchetto: ['development', 24],
  'covers-squares': ['space', 2],
  reroutes: ['worst-piece', 4],
  'trades-ahead': ['trade-when-ahead', 80],
  'offers-trade': ['trade-when-ahead', 32],
  'keeps-pieces': ['trade-when-ahead', 24],
  'open-file': ['open-file', 36],
  'half-open-file': ['open-file', 26],
  'doubles-rooks': ['open-file', 40],
  'opens-file': ['open-file', 24],
  'seventh-rank': ['seventh-rank', 46],
  'wins-bishop-pair': ['bishop-pair', 36],
  'gains-space': ['space', 12],
  'denies-square': ['space', 9],

  'king-to-centre': ['active-king', 28],
  'king-to-pawn': ['active-king', 26],
  'king-to-king': ['active-king', 40],
  'pushes-passer': ['passed-pawn', 38],
  'makes-passer': ['passed-pawn', 44],
  'escorts-passer': ['passed-pawn', 28],
  blockades: ['passed-pawn', 38],
  'watches-passer': ['passed-pawn', 24],
  'advances-majority': ['passed-pawn', 12],
  'rook-behind': ['rook-behind-passer', 44],
  'wins-race': ['pawn-race', 130],
  outruns: ['pawn-race', 120],
  'enters-square': ['pawn-race', 90],
  opposition: ['precision', 70],
  'boxes-king': ['precision', 42],
  'avoids-stalemate': ['precision', 45],

  'threatens-mate': ['threat', 110],
  attacks: ['threat', 58],
  pins: ['tactics', 48],
  unpins: ['tactics', 38],
  'hunts-bishop': ['threat', 24],
  presses: ['threat', 8],
  protects: ['defence', 8],
  checks: ['threat', 15],
  'checks-and-attacks': ['threat', 80],
  'stops-mate': ['defence', 150],
  escapes: ['defence', 75],
  guards: ['defence', 60],
  shields: ['defence', 60],
  'meets-check': ['defence', 105],
  'avoids-pitfall': ['defence', 115],
  sidesteps: ['defence', 20],
  'keeps-bishop': ['bishop-pair', 22],

  recaptures: ['recapture', 200],
  levels: ['recapture', 200],
  'offers-swap': ['trade', 21],
  trades: ['trade', 72],
  captures: ['material', 105],
  'gives-dearer': ['material', 105],
  'stays-safe': ['material', 1],
  'takes-dearer': ['material', 120],
  promotes: ['promotion', 200],
  sacrifices: ['sacrifice', 140],
  threatens: ['threat', 100],
  parries: ['defence', 72],
  zugzwang: ['zugzwang', 135],
  stalemates: ['stalemate', 300],
  'seeks-stalemate': ['stalemate', 300],
  perpetual: ['perpetual', 300],
  repeats: ['draw', 250],
  'ends-drawn': ['draw', 300],
  'runs-out': ['draw', 300],

  'early-queen': ['delay-queen', 40],
  'moves-twice': ['same-piece-twice', 35],
  'loses-castling': ['castle-early', 60],
  'rim-knight': ['development', 30],
  undevelops: ['development', 30],
  'shuts-in': ['worst-piece', 22],
  'goes-passive': ['worst-piece', 16],
  'cedes-centre': ['centre', 20],
  'weakens-king': ['king-safety', 45],
  'exposes-king': ['king-safety', 40],
  'weakens-pawns': ['pawn-structure', 35],
  'leaves-hole': ['weak-square', 35],
  'trades-behind': ['trade-when-ahead', 45],
  'cedes-bishop-pair': ['bishop-pair', 25],
  'leaves-file': ['open-file', 20],
  'king-strays': ['active-king', 30],
  'loses-passer': ['passed-pawn', 70],
  'frees-passer': ['passed-pawn', 40],
  'leaves-square': ['pawn-race', 120],
  'lost-pawn-ending': ['precision', 120],
} as const satisfies Record<string, readonly [Kind, number]>;

export type Theme = keyof typeof THEMES;

/** Something that a move does, checked on the board. Each theme's sentence says what its evidence stands for. */
export interface Point {
  readonly theme: Theme;
  readonly men: readonly Man[];
  readonly squares: readonly Square[];
  readonly counts: readonly number[];
  readonly steps: readonly Step[];
  readonly tactic?: Tactic;
  readonly race?: Race;
  /** The man at stake, where the point is about winning or saving one. */
  readonly stake?: Man;
}

/** A move, with what came before it and what is expected after. */
export interface Scene {
  readonly step: Step;
  readonly prior?: Step;
  readonly rest: readonly Step[];
  readonly phase: Phase;
}

export type Observer = (scene: Scene) => Point | undefined;

export function point(theme: Theme, evidence: Partial<Omit<Point, 'theme'>> = {}): Point {
  return { theme, men: [], squares: [], counts: [], steps: [], ...evidence };
}

export const kindOf = ({ theme }: Point): Kind => THEMES[theme][0];

/** A pawn at stake counts for less than a piece, and the queen for more. */
const STAKES: Partial<Record<Role, number>> = { [PAWN]: 0.7, [QUEEN]: 1.4 };

export const salienceOf = ({ theme, stake }: Point): number => THEMES[theme][1] * ((stake && STAKES[stake.role]) ?? 1);
