/** What Lichess sends, as far as it is used here. Fields that are not named are ignored. */
import * as v from 'valibot';
import { SIDES } from '../../board/terms.ts';
import type { MatchTerms } from '../../board/venue/match-terms.ts';
import type { Challenge, OwnGame, Person } from '../../board/venue/venue.ts';
import { printable } from '../../chess/text.ts';

export const VARIANTS = ['standard', 'chess960', 'fromPosition'];
const LONGEST_NAME = 30;

/** It goes into a path, so it can hold nothing else. */
const Id = v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/));
const Name = v.pipe(
  v.string(),
  v.transform((text) => printable(text).replaceAll('`', "'").slice(0, LONGEST_NAME)),
);
const Amount = v.pipe(v.number(), v.finite());
const Variant = v.optional(v.object({ key: v.string() }), { key: 'standard' });
const Player = v.object({
  id: v.nullish(v.string()),
  name: v.nullish(Name),
  username: v.nullish(Name),
  rating: v.nullish(Amount),
  aiLevel: v.nullish(Amount),
});

export const TYPED = v.looseObject({ type: v.optional(v.string()) });
export const ACCOUNT = v.object({ id: Id, username: Name });

const OWN_GAME = v.object({
  gameId: Id,
  opponent: v.optional(Player, {}),
  speed: v.optional(v.string()),
  isMyTurn: v.optional(v.boolean()),
  variant: Variant,
  compat: v.optional(v.object({ board: v.optional(v.boolean()) })),
});
export const PLAYING = v.object({ nowPlaying: v.array(OWN_GAME) });
export const GAME_EVENT = v.object({ game: OWN_GAME });

export const CHALLENGE = v.object({
  id: Id,
  challenger: v.nullish(Player, {}),
  destUser: v.nullish(Player, {}),
  variant: Variant,
  rated: v.optional(v.boolean(), false),
  color: v.optional(v.picklist(SIDES), 'random'),
  timeControl: v.optional(
    v.object({ limit: v.optional(Amount), increment: v.optional(Amount, 0), daysPerTurn: v.optional(Amount) }),
    {},
  ),
});
export const CHALLENGE_EVENT = v.object({
  challenge: CHALLENGE,
  compat: v.optional(v.object({ board: v.optional(v.boolean()) })),
});

export const GAME_STATE = v.object({
  moves: v.string(),
  wtime: Amount,
  btime: Amount,
  status: v.string(),
  winner: v.optional(v.picklist(['white', 'black'])),
  wdraw: v.optional(v.boolean()),
  bdraw: v.optional(v.boolean()),
});
export const GAME_FULL = v.object({
  id: Id,
  variant: Variant,
  rated: v.optional(v.boolean(), false),
  createdAt: v.optional(v.pipe(Amount, v.minValue(0), v.maxValue(8.64e15))),
  clock: v.nullish(v.object({ initial: Amount, increment: Amount })),
  daysPerTurn: v.nullish(Amount),
  white: Player,
  black: Player,
  initialFen: v.optional(v.string(), 'startpos'),
  state: GAME_STATE,
});
export const OPPONENT_GONE = v.object({ gone: v.boolean(), claimWinInSeconds: v.optional(Amount) });

export type GameFull = v.InferOutput<typeof GAME_FULL>;
export type GameState = v.InferOutput<typeof GAME_STATE>;

export interface LichessGame extends OwnGame {
  /** False for one that the Board API does not carry, such as bullet, or that is not chess. */
  readonly isPlayable: boolean;
}

export function personOf({ id, name, username, rating, aiLevel }: v.InferOutput<typeof Player>): Person {
  const unnamed = aiLevel ? `Stockfish level ${aiLevel}` : 'Anonymous';
  return { id: id ?? '', name: name ?? username ?? unnamed, rating: rating ?? undefined };
}

export function ownGameOf({
  gameId,
  opponent,
  speed,
  isMyTurn,
  variant,
  compat,
}: v.InferOutput<typeof OWN_GAME>): LichessGame {
  const isPlayable = VARIANTS.includes(variant.key) && compat?.board !== false && !/bullet/i.test(speed ?? '');
  return {
    id: gameId,
    opponent: personOf(opponent),
    isSlow: speed === 'correspondence',
    isYourMove: isMyTurn,
    isPlayable,
  };
}

export function challengeOf(challenge: v.InferOutput<typeof CHALLENGE>): Challenge {
  const { id, challenger, destUser, variant, rated, color } = challenge;
  const { limit, increment, daysPerTurn } = challenge.timeControl;
  const control = limit === undefined ? undefined : { initial: 1000 * limit, increment: 1000 * increment, delay: 0 };
  const terms: MatchTerms = {
    control,
    days: daysPerTurn,
    color,
    isRated: rated,
    isChess960: variant.key === 'chess960',
  };
  return { id, from: personOf(challenger), to: personOf(destUser), terms };
}
