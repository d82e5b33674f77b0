/** Which of a move's claims its comment tells. The rest are left for `why`. */

import { PAWN, QUEEN } from '../../chess/rules/piece.ts';
import type { Claim, ClaimOf } from '../claim.ts';
import type { About } from '../explanation.ts';
import { rankFor } from '../facts.ts';
import type { Kind } from '../kinds.ts';
import { isPlain, isWin } from '../verify/tactic.ts';
import { kindOf } from './causes.ts';
import type { Topic } from './features.ts';

/** A second merit is told if it is worth this many centipawns. A slow one has to be worth more beside a sharp one. */
const SECOND_CP = 11;
const SLOW_SECOND_CP = 45;

/** The causes that are told in one clause: those that force matters, in the order that they take in a sentence, and the rest. */
const SHARP: readonly Claim['type'][] = ['capture', 'evasion', 'defence', 'escape', 'threat', 'attack'];
export const SLOW: readonly Claim['type'][] = ['feature', 'manoeuvre', 'prevents', 'prepares'];
/** The features that a player would name beside any threat. */
const PLAIN_TOPICS: readonly Topic[] = [
  'development',
  'castling',
  'pin',
  'passer',
  'doubled',
  'shelter',
  'centrePawn',
  'file',
  'outpost',
  'seventh',
];

const POSTS: readonly Kind[] = ['open-file', 'seventh-rank', 'weak-square'];

/** No pawn can guard the last ranks, and a queen does not stay on one square for long. */
const isRaid = (claim: Claim): boolean =>
  kindOf(claim) === 'weak-square' && (claim.steps[0].role === QUEEN || rankFor(claim.steps[0].man) > 5);
const isPlainFeature = (claim: Claim): boolean =>
  claim.type === 'feature' &&
  (PLAIN_TOPICS.includes(claim.change.topic) ||
    (claim.change.topic === 'activity' && POSTS.includes(kindOf(claim)) && !isRaid(claim)));
const isOffer = (claim: Claim): boolean => claim.type === 'capture' && claim.way === 'offers';
/** A capture that simply wins is one clause too. */
const isClause = (claim: Claim): boolean =>
  claim.type === 'tactic'
    ? isWin(claim.tactic) && claim.tactic.steps.length === 1 && claim.tactic.gain.points === 1
    : SHARP.includes(claim.type) || SLOW.includes(claim.type);

function placeOf(claim: Claim): number {
  if (isPlainFeature(claim)) return SHARP.indexOf(kindOf(claim) === 'development' ? 'evasion' : 'escape') + 0.5;
  return isOffer(claim) || SLOW.includes(claim.type) ? SHARP.length : SHARP.indexOf(claim.type);
}

/** The causes that are about another move than the one played. */
const isAside = ({ type, size }: Claim): boolean =>
  (type === 'bait' && size === 0) || type === 'alternative' || type === 'outcome';

/** A pawn that gains space in the centre takes a share of it too, and one of the two is enough to say. */
const isAlike = (a: Claim, b: Claim): boolean =>
  kindOf(a) === kindOf(b) || [a, b].every((claim) => ['space', 'centre'].includes(kindOf(claim)));

/** The merits that a comment tells: the largest, and a second where both are clauses. A capture is always one. */
export function meritsTold(claims: readonly Claim[], about: About = 'move'): Claim[] {
  const [first, ...rest] = claims.filter((claim) => claim.about === about && !isAside(claim) && claim.type !== 'book');
  if (!first || !isClause(first)) return first ? [first] : [];
  const isLong = first.type === 'threat' || (first.type === 'defence' && !isPlain(first.threat));
  const needed = (claim: Claim): number => {
    if (isLong && first.type === 'defence' && claim.type === 'feature' && kindOf(claim) !== 'development')
      return Infinity;
    if (SLOW.includes(first.type) || !SLOW.includes(claim.type) || isPlainFeature(claim)) return SECOND_CP;
    return isLong ? Infinity : SLOW_SECOND_CP;
  };
  const second =
    rest.find(({ type }) => type === 'evasion') ??
    rest.find((claim) => claim.type === 'capture' && !isOffer(claim)) ??
    rest.find((claim) => claim.type === 'attack' && claim.men[0].role === QUEEN) ??
    rest.find(isOffer) ??
    rest.find((claim) => isClause(claim) && claim.size >= needed(claim) && !isAlike(claim, first));
  return second ? [first, second].sort((a, b) => placeOf(a) - placeOf(b)) : [first];
}

/** A plan is worth naming after the threat that the same move makes or meets. */
const isPlanBehind = ({ idea, about }: ClaimOf<'idea'>, main: Claim): boolean =>
  about === 'move' &&
  ['threat', 'attack', 'defence', 'escape'].includes(main.type) &&
  (idea.kind === 'blockade' || (idea.steps[0].role === PAWN && idea.kind !== 'open-diagonal'));

/** An idea shows how a tactic works. A trade or a break that it happens to start with does not. */
const isWayOf = ({ idea }: ClaimOf<'idea'>, main: Claim): boolean =>
  main.type === 'tactic' &&
  !(
    ['good-trade', 'keep-pieces', 'open-diagonal'].includes(idea.kind) ||
    (idea.kind === 'pawn-break' && main.about !== 'move')
  );

/** Which file the other side's break would open is seldom what is wrong with allowing it. */
const isBreakAllowed = ({ idea, about }: ClaimOf<'idea'>): boolean => about === 'reply' && idea.kind === 'pawn-break';

/** The point behind the main claim: its own, that of an idea which goes with it, the threat that wins, or why the bait can't be taken. */
export function pointBehind(claims: readonly Claim[]): Claim | undefined {
  const [main] = claims;
  return claims.find(
    (claim) =>
      claim.about === main.about &&
      ((claim.type === 'bait' && (claim.size > 0 || main.about === 'move')) ||
        (main.type === 'tactic' && ['threat', 'attack'].includes(claim.type) && claim.size === 0) ||
        (claim.type === 'idea' &&
          ((claim === main && !isBreakAllowed(claim)) || isWayOf(claim, main) || isPlanBehind(claim, main)))),
  );
}

/** The claims that the comment on an error tells: what it allows, and what the better move does. */
export function faultsTold(claims: readonly Claim[]): { allowed?: Claim; missed?: Claim } {
  const [allowed, missed] = (['reply', 'better'] as const).map((about) =>
    claims.find((claim) => claim.about === about && !isAside(claim)),
  );
  // That the better move meets the threat goes without saying.
  const isRepeat = allowed?.type === 'ignores' && missed?.type === 'defence' && !isPlain(missed.threat);
  const isTooLong = !!allowed && missed?.type === 'sequel' && (allowed.type === 'sequel' || missed.size < allowed.size);
  return { allowed, missed: isRepeat || isTooLong ? undefined : missed };
}
