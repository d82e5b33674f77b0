/** A hint's first step: what the move is for, without the move. */
import { isCastling } from '../../../chess/rules/move.ts';
import { KING, PAWN } from '../../../chess/rules/piece.ts';
import { capitalised } from '../../../chess/text.ts';
import type { Claim, ClaimOf } from '../../claim.ts';
import type { Idea } from '../../ideas/ideas.ts';
import { isMated } from '../../judge.ts';
import { ideaOf, type Kind } from '../../kinds.ts';
import type { Finding } from '../../select/examine.ts';
import { isForcing, type Step } from '../../step.ts';
import { isPlain, isWin, type Tactic } from '../../verify/tactic.ts';
import type { Change, Topic } from '../../wording/features.ts';
import { type Narrator, sentences } from '../../wording/narrator.ts';
import { leadMotif } from '../../wording/tactics.ts';
import { meritsTold } from '../../wording/told.ts';

/** For the motifs and ideas whose definition would not help to find the move, or is not true of every such move. */
const NUDGES: Partial<Record<Kind, string>> = {
  'hanging-piece': 'Look for something that is not defended.',
  'greek-gift': 'The enemy king has few defenders: look for a sacrifice that draws it out.',
  'legal-trap': 'One of your pieces is not as pinned as it looks.',
  'good-trade': 'One trade here would suit you: think about what stays on the board.',
  'keep-pieces': 'A trade is on offer that would not suit you.',
  'open-diagonal': 'One of your bishops can get a better diagonal.',
  lucena: 'The pawn queens once your king has shelter from the checks. Plan how the rook can give it.',
  philidor: 'This ending is a draw with the right rook move: keep the enemy king back, or check it from behind.',
  stalemate: 'Think about stalemate.',
};

/** For a feature of the mover's that gets better, and one of the other side's that gets worse. */
const FEATURES: Partial<Record<Topic, readonly [own?: string, theirs?: string]>> = {
  development: ['Bring a piece that is still at home into play.'],
  rim: ['A knight on the edge of the board does little.'],
  castling: ['Your king is still in the centre.', 'You can keep the enemy king from castling.'],
  centrePawn: ['Claim more of the centre.', 'Strike at the enemy centre.'],
  centreControl: ['Fight for the squares in the centre.'],
  doubled: ['You can mend your pawns.', 'You can damage the enemy pawns.'],
  isolated: ['You can get rid of a weak pawn.', 'You can leave the other side with a weak pawn.'],
  backward: ['You can get rid of a weak pawn.', 'You can leave the other side with a weak pawn.'],
  chain: ['Make your pawns more solid.'],
  lever: ['Challenge an enemy pawn with one of your own.'],
  space: ['Gain space with a pawn.'],
  outpost: ['Look for a square from which no pawn can chase your piece.'],
  hole: ['Look for a square that no enemy pawn can guard.'],
  activity: ['One of your pieces could do more than it does now.', 'Take squares away from an enemy piece.'],
  file: ['Rooks want files that their own pawns do not block.'],
  seventh: ['A rook can get deep into the enemy camp.'],
  shelter: ['Your king could be safer.', 'You can open up the enemy king.'],
  storm: [undefined, 'Send a pawn toward the enemy king.'],
  attack: ['Bring more force toward the enemy king.', 'Enemy pieces are aimed at your king: ease the pressure.'],
  pressure: ['Put pressure on an enemy pawn.', 'Something of yours could use more protection.'],
  pin: ['One of your pieces is pinned: free it.', 'You can pin an enemy piece.'],
  bishopPair: [undefined, 'The other side has both bishops, and you can change that.'],
  trading: ['You are ahead in material, so an even trade helps you.'],
  passer: ['Think about a pawn of yours that no pawn can stop.', 'An enemy pawn has no pawn to stop it: see to it.'],
  candidate: ['Where you have more pawns, one of them can get through.'],
  rookBehind: ['A rook belongs behind a pawn that is on its way to queen.'],
  race: ['Count whether the enemy king can catch your pawn.'],
  kingWalk: ['With the enemy queen gone, your king can join in.'],
  kingChase: [undefined, 'An enemy pawn is on its way to queen, and has to be caught.'],
  matingNet: ["The mate needs your king's help."],
};

const featureNudge = ({ topic, color }: Change, { us }: Step): string | undefined =>
  FEATURES[topic]?.[color === us ? 0 : 1];
const kindNudge = (kind: Idea['kind'] | Kind): string => NUDGES[kind] ?? ideaOf(kind);

/** Where to look, by what sort of move it is. */
function sortOf(step: Step): string {
  if (step.after.isCheck()) return 'Look at every check.';
  if (step.victim) return 'Look at every capture.';
  return isForcing(step) ? 'Look at the pawn nearest to queening.' : 'It starts with neither a check nor a capture.';
}

function tacticNudge(tactic: Tactic): string {
  const [step] = tactic.steps;
  if (!isWin(tactic))
    return `There is ${tactic.moves === undefined ? 'a forced mate' : `a mate in ${tactic.moves}`}. ${sortOf(step)}`;
  if (tactic.gain.promoted) return 'A pawn can get through to the last rank: count the moves.';
  const motif = leadMotif(tactic);
  return `There is material to win. ${motif?.ply === 0 ? kindNudge(motif.kind) : sortOf(step)}`;
}

function defenceNudge(say: Narrator, { threat, saved, way }: ClaimOf<'defence'>): string {
  const [blow] = threat.steps;
  if (saved.length > 1) return `${capitalised(say.men(saved))} are both in danger, and one move sees to both.`;
  if (!isWin(threat)) return `${capitalised(say.does(blow.us, 'threaten'))} mate: find out how, and stop it.`;
  // To name the man that has to move would be the second step.
  if (isPlain(threat) && way === 'moves')
    return `One of your ${blow.victim?.role === PAWN ? 'pawns' : 'pieces'} is in danger: find which, and where it is best off.`;
  if (isPlain(threat) && blow.victim) return `${capitalised(say.man(blow.victim))} is in danger.`;
  return `${capitalised(say.does(blow.us, 'threaten'))} to win material: find out how, and stop it.`;
}

function claimNudge(say: Narrator, claim: Claim, step: Step): string | undefined {
  switch (claim.type) {
    case 'tactic':
      return tacticNudge(claim.tactic);
    case 'idea':
      return claim.idea.kind === 'mate' ? `There is a forced mate. ${sortOf(step)}` : kindNudge(claim.idea.kind);
    case 'threat':
      return `Look for a move that threatens ${isWin(claim.tactic) ? 'to win material' : 'mate'}.`;
    case 'attack':
      return step.after.isCheck()
        ? 'Look for a check that attacks something else too.'
        : `You can gain time by attacking ${claim.men[0].role === PAWN ? 'a pawn' : 'a piece'}.`;
    case 'defence':
      return defenceNudge(say, claim);
    case 'escape':
      return `One of your ${step.role === PAWN ? 'pawns' : 'pieces'} is attacked: find where it is best off.`;
    case 'prevents':
      return `Ask what ${say.side(step.them)} would like to play next, and take it away.`;
    case 'prepares':
      return isCastling(claim.next.move)
        ? 'Get ready to castle.'
        : `A ${claim.next.role === PAWN ? 'pawn advance' : 'move'} that you would like to make needs preparing first.`;
    case 'manoeuvre':
      return 'One of your pieces has a better square two moves away.';
    case 'feature':
      return featureNudge(claim.change, step);
    case 'capture':
      if (claim.way === 'offers') return 'Look for a trade that you can offer.';
      if (claim.way === 'trades') return 'Look at the trades that you can make.';
      return claim.way === 'takes' ? 'Look at what you can take.' : 'You have material to win back.';
    case 'bait':
      return 'Look for a move that leaves something to be taken, because taking it fails.';
    case 'sacrifice':
      return 'Look for a sacrifice: the play that you get is worth more than the material.';
    case 'sequel':
      return step.victim
        ? 'An exchange makes way for a strong second move.'
        : 'A check gains the time for a strong second move.';
    case 'zugzwang':
      return 'Look for a move after which the other side would rather not move at all.';
    case 'draw':
      return `A draw is the most that this position offers. ${sortOf(step)}`;
    default:
      return undefined;
  }
}

/** With no cause to go by, only what sort of move it is. */
function plainNudge(step: Step): string {
  if (isForcing(step)) return sortOf(step);
  if (isCastling(step.move) || step.role === KING) return 'Think about where your king should stand.';
  return step.role === PAWN
    ? 'A quiet pawn move is best here.'
    : 'Nothing is forced here: look for a quiet move with a piece.';
}

export function nudgeToward(say: Narrator, { claims, played, verdict, isOnly }: Finding): string {
  const [step] = played.steps;
  if (verdict === 'forced') return 'You have only one legal move.';
  const told = claims.filter((claim) => meritsTold(claims).includes(claim));
  const only = isOnly && told[0]?.type !== 'tactic' && told[0]?.type !== 'capture' && 'Only one move will do.';
  if (step.before.isCheck() && told[0]?.type !== 'tactic')
    return sentences('You are in check: compare every way to take, block or move away.', only);
  if (isMated(played.score))
    return 'Mate is threatened, and best play only puts it off. Find the move that holds out longest.';
  const taking = told.filter((claim) => claim.type === 'capture' && claim.way === 'takes');
  const isTakingFirst = told[0]?.type === 'attack' || told[0]?.type === 'feature';
  const [nudge] = [...(isTakingFirst ? taking : []), ...told].flatMap((claim) => claimNudge(say, claim, step) ?? []);
  return sentences(nudge ?? plainNudge(step), only);
}
