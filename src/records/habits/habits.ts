/** The habits that a diagnosis tells apart, and what is kept of them from each game. */
import type { Kind } from '../../coach/kinds.ts';

/** What was overlooked. An error has one of these at most. */
export const OVERSIGHTS = ['hanging', 'threat', 'tactic', 'exchange', 'allowed-tactic'] as const;
export type Oversight = (typeof OVERSIGHTS)[number];

export const isOversight = (id: string | undefined): id is Oversight => OVERSIGHTS.some((each) => each === id);

/** The others say when errors come, so one error can count for an oversight and for some of these. */
export const HABIT_IDS = [...OVERSIGHTS, 'conversion', 'ending', 'repertoire', 'haste', 'time-trouble'] as const;
export type HabitId = (typeof HABIT_IDS)[number];

export const HABITS: Readonly<Record<HabitId, { readonly title: string; readonly advice: string }>> = {
  hanging: {
    title: 'Leaving a piece hanging',
    advice: 'Before you let go of a piece, see what can take it there, and what it no longer guards.',
  },
  threat: {
    title: "Missing the opponent's threat",
    advice: 'After each of their moves, ask what they would do if they could move again.',
  },
  tactic: {
    title: 'Missing your own tactics',
    advice:
      'Before a quiet move, look at every check and capture that you have, and at what their last move left loose.',
  },
  exchange: {
    title: 'Miscounting an exchange',
    advice: 'Count attackers and defenders, and play the exchange through to its last capture before you start it.',
  },
  'allowed-tactic': {
    title: 'Walking into a tactic',
    advice: 'Picture your move made, and look at each check, capture and double attack that they would have.',
  },
  conversion: {
    title: 'Spoiling a won game',
    advice: 'Once you are winning, stop their play first, and then trade pieces. There is no hurry.',
  },
  ending: {
    title: 'Going wrong in endings',
    advice: 'Slow down when the pieces come off: one tempo decides, so count before a pawn move or a trade.',
  },
  repertoire: {
    title: 'Leaving your repertoire',
    advice: 'Rehearse your lines until you know what each move is for.',
  },
  haste: {
    title: 'Moving too fast',
    advice: 'When you have found a move, take a breath and look for their best answer before you play it.',
  },
  'time-trouble': {
    title: 'Time trouble',
    advice: 'Play the plain moves at once, and keep a third of your time for after move 25.',
  },
};

export const ENDINGS = ['pawn-endgame', 'rook-endgame', 'minor-piece-endgame', 'queen-endgame', 'endgame'] as const;
/** By the pieces that are left. `endgame` has more than one sort. */
export type Ending = (typeof ENDINGS)[number];

/** What a habit is divided by: a tactic by its motif, an ending by its type, and the others by the oversight. */
export type Part = Kind | Ending | Oversight;

/** One time that a habit showed. */
export interface Lapse {
  readonly habit: HabitId;
  readonly ply: number;
  /** Points of winning chances. */
  readonly loss: number;
  readonly part?: Part;
  /** What happened, in a sentence. */
  readonly text: string;
  /** The id of its position's card, where that is fit to drill. */
  readonly card?: string;
}

/**
 * What gives a habit the chance to show, so that long games and short ones compare. Most count the player's moves while
 * the game was open: all of them, those in each ending, and those made in haste, short of time, or neither (`calm`).
 * `gifts` are the opponent's mistakes, `won` is 1 if the game was won at some point, and `unprepared` are the first
 * moves after the player left their repertoire.
 */
export const OCCASIONS = ['moves', 'gifts', 'won', 'unprepared', 'hasty', 'short', 'calm', ...ENDINGS] as const;
export type Occasion = (typeof OCCASIONS)[number];

/** The player's habits in one game. */
export interface Conduct {
  readonly lapses: readonly Lapse[];
  readonly occasions: Partial<Record<Occasion, number>>;
  /** The points lost on the `calm` moves, which the clock's two habits are measured against. */
  readonly calmLoss: number;
}

/** Points that a move must lose to count: a mistake or worse. Smaller losses are too often the engine's doubt. */
export const LEAST_LOSS = 10;
/** The points of winning chances between a sure win and a sure loss. */
export const WHOLE_GAME = 100;
