import type { PrincipleId } from './principles.ts';

/** What the principle teaches about a feature's weights. The tuner keeps to it, and a test checks it. */
export interface Teaching {
  /** A `bonus` is never negative and a `penalty` never positive. Without a sign, it depends on the index. */
  readonly sign?: 'bonus' | 'penalty';
  /** The least size of a signed weight, so that a level which knows little still acts on it. */
  readonly least?: number;
  /** The greatest size of a signed weight, where the fit would let it stand in for the pieces' own worth. */
  readonly most?: number;
  /** The one end of the game where it has a weight; it fades to nothing at the other. */
  readonly only?: 'opening' | 'endgame';
  /** The weights never fall from one index to the next. */
  readonly isRising?: boolean;
  /** How many weights it has, for a feature that is indexed by a rank, a count or a square. */
  readonly size?: number;
  /** It has a third weight, which adds to the danger of one king: see `KING_ATTACK`. */
  readonly endangers?: 'own-king' | 'other-king';
  /** Its endgame weight is no score, but the 128ths of its owner's lead that are lost for being hard to win with. */
  readonly isDrawish?: boolean;
  /** Not tuned: it steers a won game to its end, where results tell nothing apart, or it only sets a scale. */
  readonly isFixed?: boolean;
}

export interface Feature extends Teaching {
  readonly name: string;
  readonly principle: PrincipleId;
  /** Its first slot among all the weights. */
  readonly slot: number;
  readonly size: number;
}

const declared: Feature[] = [];
export const FEATURES: readonly Feature[] = declared;

/** Adds a feature to the list, and returns its first slot. */
export function feature(name: string, principle: PrincipleId, teaching: Teaching): number {
  const last = declared.at(-1);
  const slot = last ? last.slot + last.size : 0;
  declared.push({ ...teaching, name, principle, slot, size: teaching.size ?? 1 });
  return slot;
}
