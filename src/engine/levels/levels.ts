import { type Phase, PRINCIPLE_IDS, PRINCIPLES, type PrincipleId } from '../eval/principles.ts';

/** Weakest first. */
export const LEVEL_IDS = ['beginner', 'casual', 'club', 'strong', 'expert', 'master'] as const;
export type LevelId = (typeof LEVEL_IDS)[number];

export interface Level {
  readonly name: string;
  /** The Lichess blitz rating of the people it errs like. Master has none: it plays as well as it can. */
  readonly aim?: number;
  /** What it knows, for the player, in at most 56 columns. */
  readonly summary: string;
  /** The only principles that it judges by, and so the only ones that it may give as reasons. */
  readonly knows: readonly PrincipleId[];
}

const principlesOf = (phase: Phase): PrincipleId[] => PRINCIPLE_IDS.filter((id) => PRINCIPLES[id].phase === phase);

export const LEVELS: Readonly<Record<LevelId, Level>> = {
  beginner: {
    name: 'Beginner',
    aim: 600,
    summary: 'Counts material two moves ahead, and hangs pieces',
    knows: ['material'],
  },
  casual: {
    name: 'Casual',
    aim: 1000,
    summary: 'Knows the opening principles; misses combinations',
    knows: ['material', ...principlesOf('opening')],
  },
  club: {
    name: 'Club',
    aim: 1400,
    summary: 'Adds plans and basic endings; picks a target',
    knows: [
      'material',
      ...principlesOf('opening'),
      ...principlesOf('middlegame'),
      'tactics',
      'active-king',
      'passed-pawn',
    ],
  },
  strong: {
    name: 'Strong',
    aim: 1800,
    summary: 'Knows every principle; slips now and then',
    knows: PRINCIPLE_IDS,
  },
  expert: {
    name: 'Expert',
    aim: 2200,
    summary: 'Knows every principle, looks deep and rarely slips',
    knows: PRINCIPLE_IDS,
  },
  master: {
    name: 'Master',
    summary: 'Everything the engine has; always its best move',
    knows: PRINCIPLE_IDS,
  },
};

/** Reads a level's name in any case, or its number from 1 to 6. */
export function parseLevel(text: string): LevelId | undefined {
  const wanted = text.trim().toLowerCase();
  return LEVEL_IDS.find((id, index) => wanted === id || wanted === String(index + 1));
}
