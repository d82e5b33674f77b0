/** Each kind of cause in words. */

import { isCastling } from '../../chess/rules/move.ts';
import { KING, PAWN, roleName } from '../../chess/rules/piece.ts';
import { squaresBetween } from '../../chess/rules/position.ts';
import { relativeRank } from '../../chess/rules/square.ts';
import { isPassed } from '../../engine/levels/structure.ts';
import type { Cause } from '../claim.ts';
import { isDoubling, isPiece, rankFor } from '../facts.ts';
import { ideaInWords } from '../ideas/ideas.ts';
import type { Kind } from '../kinds.ts';
import { isAttacked, kingOf, manAt, type Step } from '../step.ts';
import { gainOf } from '../verify/gain.ts';
import { isPlain } from '../verify/tactic.ts';
import { changeInWords, kindOfChange } from './features.ts';
import { gainInWords } from './material.ts';
import type { Narrator } from './narrator.ts';
import { outcomeInWords } from './outcomes.ts';
import { fileInWords, mover } from './phrase.ts';
import { baitInWords, kindsOf, motifClause, refutationInWords, tacticInWords, threatInWords } from './tactics.ts';
import { passer } from './topics/seen.ts';

type Of<Type extends Cause['type']> = Extract<Cause, { type: Type }>;

/** Whether the piece steps away from one of its own kind, which it could have taken. */
function declines({
  threat: {
    steps: [blow],
  },
  way,
}: Of<'defence'>): boolean {
  return way === 'moves' && isPiece(blow) && blow.role === blow.victim?.role;
}

export function kindOf(cause: Cause): Kind {
  switch (cause.type) {
    case 'tactic':
    case 'bait':
      return kindsOf(cause.tactic)[0];
    case 'idea':
      return cause.idea.kind;
    case 'sacrifice':
      return cause.regain?.kind ?? 'sacrifice';
    case 'feature':
      return kindOfChange(cause.change);
    case 'capture':
      return (
        { recaptures: 'recapture', levels: 'recapture', trades: 'trade', offers: 'trade', takes: 'material' } as const
      )[cause.way];
    case 'draw':
      if (cause.way === 'self-stalemate') return 'stalemate';
      return cause.way === 'stalemate' || cause.way === 'perpetual' ? cause.way : 'draw';
    case 'alternative':
      return ({ only: 'precision', tempting: 'tactics', evasion: 'defence' } as const)[cause.why];
    case 'attack':
    case 'ignores':
    case 'chased':
      return 'threat';
    case 'slow':
      return 'development';
    case 'uncastled':
      return 'castle-early';
    case 'outcome':
      return cause.edge.principle;
    case 'sequel':
      return kindOf(cause.cause);
    case 'defence':
      return declines(cause) ? 'keep-pieces' : 'defence';
    case 'prevents':
      return cause.idea.victim && cause.idea.before.exchange(cause.idea.move) === 0 && isPiece(cause.idea.victim)
        ? 'keep-pieces'
        : 'prevents';
    case 'manoeuvre':
      return cause.next.role === KING ? 'active-king' : 'manoeuvre';
    case 'evasion':
    case 'escape':
      return 'defence';
    case 'count':
    case 'safe':
      return 'material';
    default:
      return cause.type;
  }
}

function attackInWords(say: Narrator, { men, retreat, falls }: Of<'attack'>, { after, from, to, us }: Step): string {
  if (falls) return `goes after ${say.men(men)}`;
  if (after.isCheck()) return `attacks ${say.men(men)} with check`;
  const isDirect = men.some(({ square }) => after.attacksFrom(to).includes(square));
  const isUncovered = men.some(({ square }) =>
    after.attackersOf(square, us).some((attacker) => squaresBetween(attacker, square).includes(from)),
  );
  if (!isDirect) return `${isUncovered ? 'uncovers an attack on' : 'threatens to take'} ${say.men(men)}`;
  if (men.length > 1) return `attacks ${say.men(men)} at once`;
  return `${retreat ? 'gains time by attacking' : 'attacks'} ${say.men(men)}`;
}

function defenceInWords(say: Narrator, cause: Of<'defence'>, step: Step): string {
  const { threat, way, saved } = cause;
  if (declines(cause) && !step.victim) return `declines the trade of ${roleName(step.role)}s`;
  const [blow] = threat.steps;
  if (saved.length > 1) return `saves ${say.men(saved)} at once`;
  if (!isPlain(threat) || !blow.victim)
    return `${way === 'moves' ? 'sidesteps' : 'stops'} the threat of ${threatInWords(say, threat, 'move')}`;
  if (way === 'moves')
    return step.victim && isAttacked(step.after, step.man)
      ? `strikes before ${say.man(manAt(step.before, blow.from))} can take ${mover(step)}`
      : `saves ${mover(step)} from ${say.man(manAt(step.before, blow.from))}`;
  if (way === 'takes') return `removes the attacker of ${say.man(blow.victim)}`;
  if (way === 'blocks') return `shields ${say.man(blow.victim)} from ${say.man(manAt(step.before, blow.from))}`;
  return way === 'guards'
    ? `defends ${say.man(blow.victim, 'attacked')}`
    : `meets the threat to ${say.man(blow.victim)}`;
}

function captureInWords(say: Narrator, { victim, way }: Of<'capture'>, { role, to, before }: Step): string {
  if (way === 'recaptures') return `takes back on ${say.square(to)}`;
  if (way === 'levels') return `takes ${say.man(victim)}, which evens the material`;
  const isRunner = victim.role === PAWN && rankFor(victim) >= 4 && isPassed(before, victim.square);
  if (way === 'takes') return `takes ${isRunner ? passer(say, victim) : say.man(victim)}`;
  const pair = role === victim.role ? `${roleName(role)}s` : `${roleName(role)} for ${roleName(victim.role)}`;
  if (way === 'offers') return `offers to trade ${pair}`;
  return `trades ${pair} on ${say.square(to)}`;
}

function drawInWords(say: Narrator, { way, line }: Of<'draw'>, { after, them }: Step): string {
  const shown = (steps: readonly Step[]): string => (say.isInWords ? '' : `: ${say.line(steps)}`);
  switch (way) {
    case 'stalemate':
      return `is stalemate, a draw: ${say.man(kingOf(after, them))} is not in check, and nothing can move`;
    case 'self-stalemate':
      return `draws by stalemate${shown(line.slice(1))}`;
    case 'perpetual':
      return `draws by ${say.term('perpetual check', 'checking again and again')}${shown(line.slice(1, 7))}`;
    case 'repetition':
      return 'repeats the position for the third time: a draw';
    case 'fifty-moves':
      return 'completes fifty moves with no capture or pawn move: a draw';
    case 'dead':
      return 'leaves neither side a way to mate: a draw';
  }
}

function preventionInWords(say: Narrator, { idea }: Of<'prevents'>, step: Step): string {
  const man = manAt(step.before, idea.from);
  if (isCastling(idea.move)) return `keeps ${say.side(step.them)} from castling`;
  if (idea.victim?.square === step.from) return `avoids trading ${mover(step)} for ${say.man(man)}`;
  if (idea.victim) return `guards against ${say.move(idea)}`;
  if (idea.role !== PAWN) return `keeps ${say.man(man)} out of ${say.square(idea.to)}`;
  if (step.after.isLegal(idea.move))
    return `makes it hard for ${say.side(step.them)} to advance to ${say.square(idea.to)}`;
  return Math.abs(step.to - idea.from) === 8
    ? `blocks ${say.man(man)}`
    : `keeps ${say.man(man)} from advancing to ${say.square(idea.to)}`;
}

function baitDeed(say: Narrator, { tactic }: Of<'bait'>, step: Step): string {
  const { victim = step.man } = tactic.steps[1];
  if (victim.square !== step.to) return `can afford to leave ${say.man(victim)} hanging`;
  return step.victim
    ? `takes ${say.man(step.victim)}, as ${mover(step)} can't be taken`
    : `offers ${mover(step)}, as it can't be taken`;
}

function chaseInWords(say: Narrator, { by }: Of<'chased'>, step: Step): string {
  const deed = step.after.isCheck() ? `blocks the check and attacks ${mover(step)}` : `chases ${mover(step)} away`;
  return `loses time: ${say.isInWords ? `${say.event(by)}, and` : say.move(by)} ${step.after.isCheck() && by.role === KING ? `attacks ${mover(step)}` : deed}`;
}

function slownessInWords(say: Narrator, { men, isCentre }: Of<'slow'>, step: Step): string {
  if (isCentre && step.role === PAWN) return 'is slow, and does not claim the centre';
  const home = men.length > 2 ? `the pieces on ${say.squares(men.map(({ square }) => square))}` : say.men(men);
  const isAgain = isPiece(step) && relativeRank(step.us, step.from) > 0;
  return `${isAgain ? `moves ${mover(step)} again` : 'is slow'}, with ${home} still at home`;
}

function sequelInWords(say: Narrator, { line: [, reply, next], cause }: Of<'sequel'>, step: Step): string {
  const first = step.victim
    ? `${reply.victim ? 'exchanges' : 'takes'} on ${say.square(step.to)} first`
    : `${reply.victim ? `gives up ${mover(step)}` : 'gains time'} with check`;
  const deed = deedOf(say, cause, next);
  if (!say.isInWords) return `${first}: after ${say.move(reply)}, ${say.move(next)} ${deed}`;
  return `${first}, and then ${say.event(next)}${cause.type === 'capture' ? '' : `, which ${deed}`}`;
}

function bookInWords({ opening, isNew }: Of<'book'>): string {
  if (!opening) return 'is a book move';
  const name = opening.name.replace(': ', ', ');
  return isNew ? `is the ${name}` : `is a book move in the ${name.split(',')[0]}`;
}

/** What `step` does, to follow its name or "which". */
export function deedOf(say: Narrator, cause: Cause, step: Step): string {
  say.square(step.to);
  switch (cause.type) {
    case 'tactic':
      return tacticInWords(say, cause.tactic);
    case 'idea':
      return ideaInWords(say, cause.idea).deed;
    case 'threat':
      return `threatens ${threatInWords(say, cause.tactic, 'intention')}`;
    case 'attack':
      return attackInWords(say, cause, step);
    case 'defence':
      return defenceInWords(say, cause, step);
    case 'ignores':
      return `does not meet the threat of ${threatInWords(say, cause.threat, 'move')}`;
    case 'chased':
      return chaseInWords(say, cause, step);
    case 'slow':
      return slownessInWords(say, cause, step);
    case 'uncastled':
      return `leaves the king in the centre${cause.check ? `, open to ${say.isInWords ? 'a check' : say.move(cause.check)}` : ''}`;
    case 'sequel':
      return sequelInWords(say, cause, step);
    case 'count':
      return `ends up costing ${gainInWords(say, gainOf(cause.line, step.them))}: ${say.line(cause.line.slice(1, say.isInWords ? 2 : undefined))}`;
    case 'outcome':
      return `leads to ${outcomeInWords(say, cause.edge)}`;
    case 'prevents':
      return preventionInWords(say, cause, step);
    case 'prepares':
      return isDoubling(step, cause.next)
        ? `prepares to ${say.term('double the rooks', 'line both rooks up')} on the ${fileInWords(step.to)}`
        : `prepares ${say.intention(cause.next)}`;
    case 'manoeuvre':
      if (step.role === KING) return `starts to bring the king into play, with ${say.square(cause.next.to)} next`;
      return `heads for ${cause.isOutpost ? `${say.term('the outpost', 'a strong post')} on ` : ''}${say.square(cause.next.to)}`;
    case 'feature': {
      const { steps, color, topic } = cause.change;
      const isOffer = steps[1]?.victim && !step.victim && (color !== step.us || topic === 'passer' || topic === 'file');
      return `${changeInWords(say, cause.change)}${isOffer ? ` after the exchange on ${say.square(step.to)}` : ''}`;
    }
    case 'capture':
      return captureInWords(say, cause, step);
    case 'sacrifice':
      if (cause.regain)
        return `gives up the ${roleName(cause.given.role)} only for a moment: ${motifClause(say, cause.line, cause.regain, 1)}`;
      return `${say.term('sacrifices', 'gives up')} the ${roleName(cause.given.role)}, and gets enough for it${say.isInWords ? '' : ` after ${say.line(cause.line.slice(1))}`}`;
    case 'bait':
      return baitDeed(say, cause, step);
    case 'alternative':
      return cause.why === 'only' ? 'is the only move' : `avoids ${say.move(cause.other)}`;
    case 'escape':
      return `takes ${mover(step)} out of reach of ${say.man(cause.attacker)}`;
    case 'evasion':
      return step.role === KING ? 'steps out of check' : 'blocks the check';
    case 'zugzwang':
      return say.term(
        `puts ${say.side(step.them)} in zugzwang: any move makes things worse`,
        `makes ${say.side(step.them)} move, when any move makes things worse`,
      );
    case 'draw':
      return drawInWords(say, cause, step);
    case 'book':
      return bookInWords(cause);
    case 'safe':
      return cause.guard
        ? `puts ${mover(step)} where ${say.man(cause.guard)} protects it`
        : `is safe, and this level looks no further: nothing attacks ${mover(step)} there`;
  }
}

/** The sentences that follow a deed, where it takes more to see why it works. */
export function pointOf(say: Narrator, cause: Cause): string | undefined {
  if (cause.type === 'idea') return ideaInWords(say, cause.idea).point;
  if (cause.type === 'bait') return `${baitInWords(say, cause.tactic)}.`;
  if (cause.type === 'book') return cause.isNew ? cause.opening?.idea : undefined;
  if (cause.type !== 'alternative' || !cause.refutation) return undefined;
  const lead = cause.why === 'tempting' ? (say.isInWords ? '' : 'The tempting ') : '';
  return `${lead}${say.move(cause.other)} would ${refutationInWords(say, cause.refutation)}.`;
}
