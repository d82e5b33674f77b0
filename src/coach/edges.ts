/** Who leads by each principle, where the board has something to point at. */

import type { Game } from '../chess/rules/game.ts';
import { BLACK, type Color, opposite, PAWN, QUEEN, WHITE } from '../chess/rules/piece.ts';
import type { Position } from '../chess/rules/position.ts';
import { centrality, fileOf } from '../chess/rules/square.ts';
import { phaseOf } from '../engine/eval/phase.ts';
import type { PrincipleId } from '../engine/eval/principles.ts';
import { leadByPrinciple, traceOf } from '../engine/eval/trace.ts';
import { targetsOf } from '../engine/levels/targets.ts';
import { piecesOf, rankFor } from './facts.ts';
import { menWith, mobilityOf, passersOf, seen, undeveloped } from './ideas/geometry.ts';
import { kingOf, type Man, menOf } from './step.ts';

/** A smaller lead is not worth a word. */
const MIN_CP = 15;

export const kingAttackers = (position: Position, color: Color): Man[] =>
  position.count(color, QUEEN) > 0 ? menWith(position, color, 'king-zone-attack') : [];

export const hasBareKing = (position: Position, color: Color): boolean =>
  targetsOf(position, opposite(color)).some(({ kind }) => kind === 'bare-king');

export const WEAKNESSES = ['isolated', 'backward', 'doubled'] as const;
export type Weakness = (typeof WEAKNESSES)[number];

/** A passed pawn is no weakness, even alone. */
export function weakPawns(position: Position, color: Color, ...kinds: readonly Weakness[]): Man[] {
  const passed = passersOf(position, color).map(({ square }) => square);
  const weak = menWith(position, color, ...kinds.map((kind) => `${kind}-pawn`));
  return weak.filter(({ square }) => !passed.includes(square));
}

/** The men that a lead of `us` rests on, which may be none. False if the lead is only in the evaluation's small change. */
type Grounds = (position: Position, us: Color, them: Color) => readonly Man[] | false;

const ifAny = (men: readonly Man[]): readonly Man[] | false => men.length > 0 && men;
const meanOf = (men: readonly Man[], measure: (man: Man) => number): number =>
  men.reduce((sum, man) => sum + measure(man), 0) / men.length;

const GROUNDS = {
  centre: (position, us, them) =>
    phaseOf(position) !== 'endgame' &&
    seen(position, us, 'centre-pawn').length > seen(position, them, 'centre-pawn').length &&
    [],
  development: (position, us, them) =>
    undeveloped(position, us).length < undeveloped(position, them).length && undeveloped(position, them),
  'castle-early': (position, us, them) =>
    position.count(us, QUEEN) > 0 &&
    phaseOf(position) !== 'endgame' &&
    seen(position, them, 'castled-king').length === 0 &&
    [3, 4, 5].includes(fileOf(position.kingOf(them))) && [kingOf(position, them)],
  'delay-queen': (position, _, them) =>
    phaseOf(position) === 'opening' && ifAny(menWith(position, them, 'early-queen')),
  'pawn-structure': (position, us, them) => {
    const [ours, theirs] = [us, them].map((color) => weakPawns(position, color, ...WEAKNESSES));
    return position.count(us, PAWN) >= 2 && theirs.length > ours.length && theirs;
  },
  'weak-square': (position, us) => ifAny(menWith(position, us, 'knight-outpost', 'bishop-outpost')),
  'king-safety': (position, us, them) => {
    const attackers = kingAttackers(position, us);
    const isAttack = attackers.length >= 2 && attackers.length > kingAttackers(position, them).length;
    return isAttack ? attackers : hasBareKing(position, them) && [];
  },
  'worst-piece': (position, us, them) => {
    const [ours, theirs] = [us, them].map((color) =>
      meanOf(piecesOf(position, color), (man) => mobilityOf(position, man)),
    );
    return ours > theirs && piecesOf(position, us);
  },
  'open-file': (position, us) => ifAny(menWith(position, us, 'rook-on-open-file')),
  'seventh-rank': (position, us) => ifAny(menWith(position, us, 'rook-on-seventh')),
  'bishop-pair': () => [],
  space: (position, us, them) => {
    const [ours, theirs] = [us, them].map((color) => menOf(position, color, PAWN));
    return Math.min(ours.length, theirs.length) >= 4 && meanOf(ours, rankFor) > meanOf(theirs, rankFor) && [];
  },
  'active-king': (position, us, them) =>
    phaseOf(position) === 'endgame' &&
    position.count(them, QUEEN) === 0 &&
    centrality(position.kingOf(us)) > centrality(position.kingOf(them)) && [kingOf(position, us)],
  'passed-pawn': (position, us) => ifAny(passersOf(position, us).sort((a, b) => rankFor(b) - rankFor(a))),
  'pawn-race': (position, us) => ifAny(menWith(position, us, 'unstoppable-passer')),
} satisfies Partial<Record<PrincipleId, Grounds>>;

export interface Edge {
  readonly principle: keyof typeof GROUNDS;
  /** The side that leads, and by how many centipawns. */
  readonly color: Color;
  readonly cp: number;
  readonly men: readonly Man[];
}

/** The leads beside material, the largest first. */
export function edgesOf(game: Game): Edge[] {
  const leads = leadByPrinciple(traceOf(game), WHITE);
  const edges = (Object.keys(GROUNDS) as Edge['principle'][]).flatMap((principle) => {
    const [color, cp] = [leads[principle] > 0 ? WHITE : BLACK, Math.abs(leads[principle])] as const;
    const men = cp >= MIN_CP && (GROUNDS[principle] as Grounds)(game.position, color, opposite(color));
    return men ? { principle, color, cp, men } : [];
  });
  return edges.sort((a, b) => b.cp - a.cp);
}
