/** Which of a move's claims its comment tells. The rest are left for `why`. */
import { PAWN } from '../../chess/rules/piece.ts';
import type { Claim, ClaimOf } from '../claim.ts';
import { isPlain, isWin } from '../verify/tactic.ts';
import { kindOf } from './causes.ts';

/** A second merit is told if it is worth this many centipawns. */
const SECOND_CP = 11;

/** The causes that are told in one clause, in the order that they take in a sentence. */
const CLAUSES: readonly Claim['type'][] = [
  'capture',
  'evasion',
  'defence',
  'escape',
  'feature',
  'manoeuvre',
  'prevents',
  'prepares',
  'attack',
  'threat',
];
/** The causes that are about another move than the one played. */
const isAside = ({ type, size }: Claim): boolean => (type === 'bait' && size === 0) || type === 'alternative';

/** A pawn that gains space in the centre takes a share of it too, and one of the two is enough to say. */
const isAlike = (a: Claim, b: Claim): boolean =>
  kindOf(a) === kindOf(b) || [a, b].every((claim) => ['space', 'centre'].includes(kindOf(claim)));

/** The merits that a comment tells: the largest, and a second where both are clauses. A capture is always one. */
export function meritsTold(claims: readonly Claim[]): Claim[] {
  const [first, ...rest] = claims.filter((claim) => claim.about === 'move' && !isAside(claim) && claim.type !== 'book');
  if (!first || !CLAUSES.includes(first.type)) return first ? [first] : [];
  const second =
    rest.find(({ type }) => type === 'capture' || type === 'evasion') ??
    rest.find((claim) => CLAUSES.includes(claim.type) && claim.size >= SECOND_CP && !isAlike(claim, first));
  return second ? [first, second].sort((a, b) => CLAUSES.indexOf(a.type) - CLAUSES.indexOf(b.type)) : [first];
}

/** A pawn's plan is worth naming after the threat that the same push makes. */
const isPawnPlay = ({ idea, about }: ClaimOf<'idea'>, main: Claim): boolean =>
  about === 'move' && main.type === 'threat' && idea.steps[0].role === PAWN && idea.kind !== 'open-diagonal';

/** The point behind the main claim: its own, that of an idea which goes with it, or why the bait can't be taken. */
export function pointBehind(claims: readonly Claim[]): Claim | undefined {
  const [main] = claims;
  return claims.find(
    (claim) =>
      claim.about === main.about &&
      ((claim.type === 'bait' && (claim.size > 0 || main.about === 'move')) ||
        (claim.type === 'idea' && (claim === main || main.type === 'tactic' || isPawnPlay(claim, main)))),
  );
}

/** The claims that the comment on an error tells: what it allows, and what the better move does. */
export function faultsTold(claims: readonly Claim[]): { allowed?: Claim; missed?: Claim } {
  const [allowed, missed] = (['reply', 'better'] as const).map((about) =>
    claims.find((claim) => claim.about === about && !isAside(claim)),
  );
  // Beside a win or a recapture that was missed, what else the move does is no matter, short of a loss at once.
  const isLoss = allowed?.type === 'tactic' && (!isWin(allowed.tactic) || allowed.tactic.steps.length <= 2);
  const isWon = missed?.type === 'tactic' || (missed?.type === 'capture' && missed.way === 'recaptures');
  const isQuiet = allowed?.type === 'idea' || (allowed?.type === 'feature' && allowed.steps.length > 1);
  const isSlight = isQuiet && !!missed && missed.size > 2 * allowed.size;
  const isDwarfed = missed === claims[0] && (isSlight || (isWon && !isLoss));
  // That the better move meets the threat goes without saying.
  const isRepeat = allowed?.type === 'ignores' && missed?.type === 'defence' && !isPlain(missed.threat);
  return { allowed: isDwarfed ? undefined : allowed, missed: isRepeat ? undefined : missed };
}
