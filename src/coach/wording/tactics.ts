/** A combination in words, from the side of the player who makes it or the one who allows it. */

import { isPromotion } from '../../chess/rules/move.ts';
import { KING, PAWN, QUEEN, roleName } from '../../chess/rules/piece.ts';
import { isPiece } from '../facts.ts';
import type { Kind } from '../kinds.ts';
import { type Motif, prizeOf } from '../motifs/motif.ts';
import { endOf, isDefended, isForcing, isRecapture, type Man, type Step, worth } from '../step.ts';
import { gainBy, isEnPrise } from '../verify/captures.ts';
import { gainOf } from '../verify/gain.ts';
import { isWin, type Mate, type Tactic, type Win } from '../verify/tactic.ts';
import { gainInWords } from './material.ts';
import { motifInWords } from './motifs.ts';
import type { Narrator } from './narrator.ts';

/** The latest ply at which a motif is still told, and the longest line that is written out. */
const LEAD_PLY = 6;
const SHOWN_PLIES = 9;
/** Of a line that is not played, only this many plies follow the first. */
const SEQUEL_PLIES = 4;

/** The motif that the sentence is built on: the main one, if it comes soon enough to follow. */
export function leadMotif(tactic: Tactic): Motif | undefined {
  const [[main], [{ victim, move }]] = [tactic.motifs, tactic.steps];
  if (isPromotion(move) && ['remove-defender', 'deflection'].includes(main?.kind)) return undefined;
  // A pawn that falls on the way is not the point of taking or winning a piece.
  const isPieceWon = (victim && victim.role !== PAWN) || (isWin(tactic) && tactic.gain.points >= 3);
  if (main?.prize === 1 && isPieceWon) return undefined;
  // A pawn or two is not won by what happens three moves on.
  if (main?.ply >= 4 && main.kind !== 'promotion' && isWin(tactic) && tactic.gain.points <= 2) return undefined;
  // A pin to anything but the king is too slight to tell a story that starts before it.
  if (main?.kind === 'pin' && main.ply > 0 && main.behind.role !== KING) return undefined;
  // Nobody pins a pawn to win it, and the way in which one falls late in a line is chance.
  const isPawnOnly = main?.prize === 1;
  if (isPawnOnly && main.kind === 'pin' && main.use === 'makes' && main.behind.role !== KING) return undefined;
  if (isPawnOnly && (main.ply > 2 || (main.ply > 0 && main.kind === 'discovered-attack'))) return undefined;
  return main && main.prize > 0 && (main.ply <= LEAD_PLY || main.kind === 'promotion') ? main : undefined;
}

/** The kinds that a tactic teaches. Motifs that are only the means to a mate come after it. */
export function kindsOf(tactic: Tactic): Kind[] {
  const kinds = tactic.motifs.map(({ kind }) => kind);
  if (isWin(tactic)) return leadMotif(tactic) ? kinds : ['wins-material', ...kinds];
  const patterns = kinds.filter((kind) => kind.endsWith('-mate'));
  return [...patterns, 'mate', ...kinds.filter((kind) => !patterns.includes(kind))];
}

/** "after Rxf7 Kxf7, Ng5+ forks ...", leaving out the first `told` moves. */
export function motifClause(say: Narrator, steps: readonly Step[], motif: Motif, told = 0): string {
  const lead = steps.slice(told, motif.ply);
  const step = steps[motif.ply];
  const deed = motifInWords(say, motif, step);
  if (!say.isInWords) return `${lead.length > 0 ? `after ${say.line(lead)}, ` : ''}${say.move(step)} ${deed}`;
  const start = lead.length === 0 ? '' : `${say.event(lead[0])}, and ${lead.length === 1 ? 'then' : 'later'} `;
  return `${start}${say.event(step)}, which ${deed}`;
}

/** The moves from the first `told` on, up to the last capture. In words, only the first and the weightiest. */
function lineToPoint(say: Narrator, { steps }: Tactic, told: number): string | undefined {
  const end = steps.findLastIndex((step) => prizeOf(step) > 0);
  const shown = steps.slice(told, end + 1);
  if (shown.length === 0) return undefined;
  if (!say.isInWords) {
    say.square(steps[end].to);
    return shown.length > SHOWN_PLIES ? `${say.line(shown.slice(0, SEQUEL_PLIES))}, and so on` : say.line(shown);
  }
  const [first, ...rest] = shown;
  const [last] = rest.filter(({ us }) => us === steps[0].us).sort((a, b) => prizeOf(b) - prizeOf(a));
  const isTold = last && prizeOf(last) > (first.us === last.us ? prizeOf(first) : 0);
  return isTold
    ? `${say.event(first)}, and ${rest[0] === last ? 'then' : 'later'} ${say.event(last)}`
    : say.event(first);
}

function matePattern(say: Narrator, { motifs }: Mate, plain = 'mate'): string {
  const pattern = motifs.find(({ kind }) => kind === 'back-rank-mate' || kind === 'smothered-mate');
  if (!pattern || !('king' in pattern)) return plain;
  say.square(pattern.king.square);
  return pattern.kind === 'back-rank-mate' ? 'a back-rank mate' : 'a smothered mate';
}

function mateInWords(say: Narrator, mate: Mate): string {
  return mate.moves === undefined ? 'a forced mate' : `${matePattern(say, mate)} in ${mate.moves}`;
}

/** "mate in 2: Re8+ Qxe8 Qxe8#". */
export function mateWithLine(say: Narrator, mate: Mate): string {
  const [step] = mate.steps;
  say.square(step.after.kingOf(step.them));
  const line = mate.moves === undefined ? undefined : lineToPoint(say, mate, 0);
  return `${mateInWords(say, mate)}${line ? `: ${line}` : `, starting with ${say.move(step)}`}`;
}

function mates(say: Narrator, mate: Mate): string {
  const [{ after, them }] = mate.steps;
  say.square(after.kingOf(them));
  if (mate.moves === 1) return `is ${matePattern(say, mate, 'checkmate')}`;
  if (mate.moves === undefined) return 'leads to a forced mate';
  const line = lineToPoint(say, mate, 1);
  return `forces ${mateInWords(say, mate)}${line ? `: ${line}` : ''}`;
}

function winsWhat(say: Narrator, { gain }: Win, [gets, wins] = ['gets', 'wins']): string {
  return gain.promoted
    ? `${gets} a pawn through to ${gain.promoted === QUEEN ? 'queen' : 'promote'}`
    : `${wins} ${gainInWords(say, gain)}`;
}

/** Whether the gain is the man that the first move takes. Pawns that fall after a free piece are not told. */
function isPlainCapture({ steps: [step, ...rest], gain }: Win): boolean {
  const { before, move, victim } = step;
  const [first, ...more] = gain.won;
  if (!victim || first !== victim.role) return false;
  const net = before.exchange(move);
  // What the loser of a whole piece gets back elsewhere is no part of the story.
  if (gain.given.length > 0)
    return net === worth(victim) && gain.points >= 3 && !rest.some((later) => isRecapture(later, step));
  // Taken back, it is a trade, and the gain is made elsewhere.
  if (net < worth(victim) && rest.some((later) => isRecapture(later, step))) return false;
  const isFreePiece = first !== PAWN && net === worth(victim);
  return more.length === 0 || (isFreePiece && more.every((role) => role === PAWN));
}

/** In words, a motif that comes late can't be followed. */
const isTellable = (say: Narrator, { kind, ply }: Motif): boolean =>
  kind !== 'promotion' && (ply <= 2 || !say.isInWords);

/** Won by taking, with no motif to tell. */
const isDirect = (win: Win): boolean => (leadMotif(win)?.kind ?? 'hanging-piece') === 'hanging-piece';

/** The count began before the first move, in an exchange that was under way. */
const hasBegun = ({ gain, steps }: Win): boolean => gain.steps.length > steps.length;

function wins(say: Narrator, counted: Win): string {
  const [step] = counted.steps;
  const motif = leadMotif(counted);
  const prior = counted.gain.steps.at(-counted.steps.length - 1);
  const isBack = isRecapture(step, prior);
  const isTakenBack = counted.steps.some((later) => isRecapture(later, prior));
  // What was given the move before is counted only where the line takes it back, and a fork wins what it wins even then.
  const isApart = hasBegun(counted) && !isBack && (!isTakenBack || (motif?.ply === 0 && !isDirect(counted)));
  const win = isApart ? { ...counted, gain: gainOf(counted.steps, step.us) } : counted;
  const inAll = isBack ? ' in all' : '';
  if (motif?.kind === 'promotion' && motif.ply === 0) return motifInWords(say, motif, step);
  if (motif?.ply === 0 && !isDirect(win))
    return `${isBack ? `takes back on ${say.square(step.to)}, ` : ''}${motifInWords(say, motif, step)}, and ${winsWhat(say, win)}${inAll}`;
  if (step.victim && isDirect(win) && !hasBegun(win) && isPlainCapture(win)) {
    return `wins ${say.man(step.victim, isDefended(step.before, step.victim) ? '' : 'undefended')}${step.victim.square === step.to ? '' : ' en passant'}`;
  }
  const net = step.victim && !hasBegun(win) && isDirect(win) ? gainBy(step.before, step.move) : 0;
  if (step.victim && net >= 2 && win.steps.length > 2) {
    const taken = `takes ${say.man(step.victim)}`;
    if (win.gain.points === worth(step.victim) && net === win.gain.points) return `wins ${say.man(step.victim)}`;
    if (net > win.gain.points) return `${taken}, and comes out ${win.gain.points === 1 ? 'a pawn ' : ''}ahead`;
    if (net >= win.gain.points - 1) return `${taken}, ${winsWhat(say, win, ['getting', 'winning'])}`;
  }
  // The story of a piece that is simply taken ends there, whatever was given for it before.
  const isFree = step.victim && isPiece(step.victim) && gainBy(step.before, step.move) === worth(step.victim);
  if (
    step.victim &&
    isFree &&
    !isBack &&
    isDirect(win) &&
    win.steps[1] &&
    !isForcing(win.steps[1]) &&
    win.gain.points <= worth(step.victim)
  )
    return `takes ${say.man(step.victim, isDefended(step.before, step.victim) ? '' : 'undefended')}`;
  const taking = isBack
    ? `takes back on ${say.square(step.to)}`
    : step.victim &&
      (hasBegun(win) || win.steps.length <= 2 || gainBy(step.before, step.move) >= 2) &&
      `takes ${say.man(step.victim)}`;
  if (taking && !hasBegun(win) && win.gain.won.join() === String(step.victim?.role) && win.steps.length <= 2)
    return `${winsWhat(say, win)} on ${say.square(step.to)}`;
  if (taking && win.steps.length <= 2) return `${taking}, ${winsWhat(say, win, ['getting', 'winning'])}${inAll}`;
  const story =
    motif && motif.ply > 0 && isTellable(say, motif) ? motifClause(say, win.steps, motif, 1) : lineToPoint(say, win, 1);
  return `${taking ? `${taking}, and ` : ''}${winsWhat(say, win)}${inAll}${story ? `: ${story}` : ''}`;
}

/** What the tactic's first move does, to follow its name: "forks ..., and wins the exchange". */
export const tacticInWords = (say: Narrator, tactic: Tactic): string =>
  isWin(tactic) ? wins(say, tactic) : mates(say, tactic);

/** The motifs that have a name of one word or two. */
const NAMES: Partial<Record<Kind, string>> = {
  fork: 'a fork',
  skewer: 'a skewer',
  pin: 'a pin',
  'double-attack': 'a double attack',
  'discovered-attack': 'a discovered attack',
  'double-check': 'a double check',
  'trapped-piece': 'a trap',
};

/** What a tactic comes to, to follow its moves: "with a fork that wins a rook", "with mate in 2". */
function stakesInWords(say: Narrator, tactic: Tactic): string {
  if (!isWin(tactic))
    return `with ${tactic.moves === 1 ? matePattern(say, tactic, 'checkmate') : mateInWords(say, tactic)}`;
  if (tactic.steps.length > SEQUEL_PLIES + 2) return 'winning material';
  const motif = leadMotif(tactic);
  const name = motif && !say.isSimple && NAMES[motif.kind];
  return name ? `with ${name} that ${winsWhat(say, tactic)}` : winsWhat(say, tactic, ['getting', 'winning']);
}

/** The moves that follow the first, up to the motif, the mate or the last capture. */
function sequel(say: Narrator, tactic: Tactic): string {
  const { steps } = tactic;
  const motif = isWin(tactic) && !isDirect(tactic) ? leadMotif(tactic) : undefined;
  const isGuard = motif && !(motif.kind in NAMES);
  const end =
    motif && !isGuard ? motif.ply : steps.findLastIndex((step) => step.us === steps[0].us && prizeOf(step) > 0);
  const isLoose = isWin(tactic) && !motif && end > 2 && !steps.slice(0, end).every(isForcing);
  return say.isInWords || end <= 0 || end > SEQUEL_PLIES || isLoose ? '' : ` ${say.line(steps.slice(1, end + 1))}`;
}

/** A tactic that is not played: "Nc7+, with a fork that wins a rook". `form` is how its first move is put. */
export function threatInWords(say: Narrator, tactic: Tactic, form: 'move' | 'intention'): string {
  const [step] = tactic.steps;
  if (isWin(tactic) && tactic.gain.promoted && step.role === PAWN && !isPromotion(step.move))
    return `${say[form](step)}, after which the pawn gets through`;
  const moves = `${say[form](step)}${sequel(say, tactic)}`;
  return endOf(tactic.steps).isCheckmate() && tactic.steps.length <= SEQUEL_PLIES + 1 && !say.isInWords
    ? moves
    : `${moves}, ${stakesInWords(say, tactic)}`;
}

/** What a move that is not played would do, to follow "would": "allow Re8#". */
export function refutationInWords(say: Narrator, tactic: Tactic): string {
  const [step] = tactic.steps;
  if (say.isInWords)
    return isWin(tactic) ? `lose ${gainInWords(say, tactic.gain)}` : `allow ${mateInWords(say, tactic)}`;
  if (isWin(tactic) && isDirect(tactic) && !tactic.gain.promoted)
    return `lose ${gainInWords(say, tactic.gain)} to ${say.move(step)}${sequel(say, tactic)}`;
  return `allow ${threatInWords(say, tactic, 'move')}`;
}

/** "If Kxg7, Nf5+ forks ...". With `kind`, that motif is the one told. */
export function baitInWords(say: Narrator, tactic: Tactic, kind?: Kind): string {
  const { steps, motifs } = tactic;
  const condition = `If ${say.line([steps[1]])}`;
  say.square(steps[1].to);
  const motif = motifs.find(
    (found) => found.ply > 0 && (kind ? found.kind === kind : isWin(tactic) && found.kind in NAMES),
  );
  if (motif) return `${condition}, ${motifClause(say, steps, motif, 2)}`;
  const line = lineToPoint(say, tactic, 2) ?? say.line([steps[2]]);
  return `${condition}, ${line}${isWin(tactic) ? `${say.isInWords ? ', which' : ''} ${winsWhat(say, tactic)}` : say.isInWords ? '' : ' is mate'}`;
}

/** Why the man that `capture` takes was there to be taken. */
function hangs(say: Narrator, played: Step, capture: Step, victim: Man): string {
  const isFree = victim.role === PAWN || gainBy(capture.before, capture.move) >= worth(victim) - 1;
  const deed = isFree ? 'wins it' : `wins it for a ${roleName(capture.role)}`;
  const taking = say.isInWords ? say.event(capture) : `${say.move(capture)} ${deed}`;
  if (victim.square === played.to) return `puts the ${roleName(victim.role)} where it can be taken: ${taking}`;
  const wasAttacked = played.before.attackersOf(victim.square, played.them).includes(capture.from);
  if (!wasAttacked) return `opens a line to ${say.man(victim)}: ${taking}`;
  if (isEnPrise(played.before, victim))
    return `${say.vary('overlooks', 'does not answer')} the attack on ${say.man(victim)}: ${taking}`;
  return `leaves ${say.man(victim)} ${isDefended(played.after, victim) ? 'without enough cover' : 'undefended'}: ${taking}`;
}

function loses(say: Narrator, played: Step, win: Win): string {
  const [capture] = win.steps;
  const motif = leadMotif(win);
  if (!hasBegun(win)) return `${allowsMove(say, capture)}, which ${wins(say, win)}`;
  const net = capture.victim && isDirect(win) ? gainBy(capture.before, capture.move) : 0;
  const paid = played.victim ? worth(played.victim) : 0;
  const isWhole =
    net > paid && win.gain.won[0] === capture.victim?.role && win.gain.points <= net - paid + (net > 1 ? 1 : 0);
  if (capture.victim && (isWhole || (isDirect(win) && isPlainCapture(win) && !played.victim && net > 0))) {
    if (!played.victim) return hangs(say, played, capture, capture.victim);
    if (capture.to !== played.to)
      return `takes a ${roleName(played.victim.role)}, but ${hangs(say, played, capture, capture.victim)}`;
    const back = say.isInWords ? say.event(capture) : `${say.move(capture)} takes back`;
    return `loses ${gainInWords(say, gainOf(win.gain.steps.slice(0, 2), played.them))}, as ${say.square(played.to)} is guarded: ${back}`;
  }
  const { promoted } = win.gain;
  const cost = promoted
    ? `lets ${say.side(played.them)} ${promoted === QUEEN ? 'get a new queen' : 'promote a pawn'}`
    : `loses ${gainInWords(say, win.gain)}`;
  if (motif && !isDirect(win) && isTellable(say, motif)) return `${cost}: ${motifClause(say, win.steps, motif)}`;
  const isSingle = capture.victim && win.steps.length <= 2 && !say.isInWords;
  return `${cost}: ${isSingle && capture.victim ? `${say.move(capture)} takes ${say.man(capture.victim)}` : (lineToPoint(say, win, 0) ?? say.line([capture]))}`;
}

/** "allows Qxh7+", or "allows Black to take on h7 with the queen". */
export const allowsMove = (say: Narrator, reply: Step): string =>
  `allows ${say.isInWords ? `${say.side(reply.us)} ` : ''}${say.intention(reply)}`;

/** What `played` lets the other side do, to follow its name: "loses the exchange: ...". */
export function punishmentInWords(say: Narrator, played: Step, tactic: Tactic): string {
  return isWin(tactic) ? loses(say, played, tactic) : `allows ${mateWithLine(say, tactic)}`;
}
