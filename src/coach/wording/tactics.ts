/** A combination in words, from the side of the player who makes it or the one who allows it. */
import { isPromotion } from '../../chess/rules/move.ts';
import { KING, PAWN, roleName } from '../../chess/rules/piece.ts';
import type { Kind } from '../kinds.ts';
import { type Motif, takes } from '../motifs/motif.ts';
import { pinsOf } from '../motifs/rays.ts';
import { captureOf, dearestFirst, isDefended, isRecapture, menOf, type Step, sanOf, worth } from '../step.ts';
import { isEnPrise } from '../verify/captures.ts';
import { isWin, type Mate, type Tactic, type Win } from '../verify/tactic.ts';
import { gainInWords } from './material.ts';
import { motifInWords } from './motifs.ts';
import { lineInWords, type Narrator } from './narrator.ts';

const LEAD_PLY = 2;

const shownPlies = (say: Narrator): number => (say.isSimple ? 3 : 5);

/** The motif that the sentence is built on: the main one, if it comes soon enough to follow. */
export function leadMotif({ motifs: [main], steps: [{ victim, move }] }: Tactic): Motif | undefined {
  if (isPromotion(move) && ['remove-defender', 'deflection'].includes(main?.kind)) return undefined;
  // A pawn that a capture goes on to win is not the point of taking a piece.
  if (main?.prize === 1 && victim && victim.role !== PAWN) return undefined;
  // A pin to anything but the king is too slight to tell a story that starts before it.
  if (main?.kind === 'pin' && main.ply > 0 && main.behind.role !== KING) return undefined;
  return main && main.prize > 0 && (main.ply <= LEAD_PLY || main.kind === 'promotion') ? main : undefined;
}

/** "after Rxf7 Kxf7, Ng5+ forks ...", leaving out the first `told` moves. */
export function motifClause(say: Narrator, steps: readonly Step[], motif: Motif, told = 0): string {
  const lead = steps.slice(told, motif.ply);
  const step = steps[motif.ply];
  return `${lead.length > 0 ? `after ${lineInWords(lead)}, ` : ''}${say.move(step)} ${motifInWords(say, motif, step)}`;
}

/** The moves up to the last capture that matters, if they are few enough to read. */
function shortLine(say: Narrator, { steps }: Tactic, told: number): string | undefined {
  const end = steps.findLastIndex(({ victim, after, role, man }) => victim || after.isCheckmate() || role !== man.role);
  const shown = steps.slice(told, end + 1);
  if (shown.length === 0 || shown.length > shownPlies(say) + 2) return undefined;
  say.square(steps[end].to);
  return lineInWords(shown);
}

function matePattern(say: Narrator, { motifs }: Mate): string {
  const pattern = motifs.find(({ kind }) => kind === 'back-rank-mate' || kind === 'smothered-mate');
  if (!pattern || !('king' in pattern)) return 'mate';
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
  const line = mate.moves === undefined ? undefined : shortLine(say, mate, 0);
  return `${mateInWords(say, mate)}${line ? `: ${line}` : `, starting with ${say.move(step)}`}`;
}

function mates(say: Narrator, mate: Mate): string {
  const [{ after, them }] = mate.steps;
  say.square(after.kingOf(them));
  if (mate.moves === 1) return `is ${matePattern(say, mate).replace(/^mate/, 'checkmate')}`;
  if (mate.moves === undefined) return 'leads to a forced mate';
  const line = shortLine(say, mate, 1);
  return `forces ${mateInWords(say, mate)}${line ? `: ${line}` : ''}`;
}

const winsWhat = (say: Narrator, { gain }: Win): string =>
  gain.promoted ? `gets a new ${roleName(gain.promoted)}` : `wins ${gainInWords(say, gain)}`;

/** Where a line is too long to read: the man that it is about. */
function upshot(say: Narrator, { steps, gain }: Win): string {
  const [{ before, them }] = steps;
  const promotion = steps.find(({ us, role, man }) => us !== them && role !== man.role);
  if (promotion) return `a pawn gets through to ${say.square(promotion.to)}`;
  const fight = steps.find(
    ({ us, to }) => us !== them && steps.filter((step) => step.victim && step.to === to).length >= 3,
  );
  if (fight?.victim && fight.victim.role !== PAWN && fight !== steps[0]) {
    const isPinned = pinsOf(steps[0].after, fight.us).some(({ front }) => takes(fight, front));
    return `${say.man(fight.victim, isPinned ? 'pinned' : '')} can't be held`;
  }
  const fallen = dearestFirst(menOf(before, them).filter((man) => (captureOf(man, steps) ?? steps[0]) !== steps[0]));
  const prize = fallen.find(({ role }) => gain.won.includes(role)) ?? fallen[0];
  return prize ? `${say.man(prize)} falls in the end` : 'the gain holds';
}

/** Whether the gain is the man that the first move takes. Pawns that fall after a free piece are not told. */
function isPlainCapture({ steps: [step, ...rest], gain }: Win): boolean {
  const { before, move, victim } = step;
  const [first, ...more] = gain.won;
  if (!victim || gain.given.length > 0 || first !== victim.role) return false;
  const net = before.exchange(move);
  // Taken back, it is a trade, and the gain is made elsewhere.
  if (net < worth(victim) && rest.some((later) => isRecapture(later, step))) return false;
  const isFreePiece = first !== PAWN && net === worth(victim);
  return more.length === 0 || (isFreePiece && more.every((role) => role === PAWN));
}

const isPawns = ({ gain }: Win): boolean => gain.won.every((role) => role === PAWN);

/** Won by taking, with no motif to tell. */
const isDirect = (win: Win): boolean => (leadMotif(win)?.kind ?? 'hanging-piece') === 'hanging-piece';

/** The count began before the first move, in an exchange that was under way. */
const hasBegun = ({ gain, steps }: Win): boolean => gain.steps.length > steps.length;

function wins(say: Narrator, win: Win): string {
  const [step] = win.steps;
  if (!hasBegun(win) || win.gain.promoted || !isDirect(win)) return winsOutright(say, win);
  const [prior] = win.gain.steps.slice(-win.steps.length - 1);
  if (!isRecapture(step, prior)) {
    // The line from here would not add up to the count.
    const goesOn = step.victim && win.steps.length > 2;
    return goesOn ? `takes ${say.man(step.victim)}, and ${winsWhat(say, win)} in all` : winsOutright(say, win);
  }
  const back = `takes back on ${say.square(step.to)}`;
  if (win.steps.length <= 2) return `${back}, winning ${gainInWords(say, win.gain)} in all`;
  const line = shortLine(say, win, 1);
  return `${back}, and ${winsWhat(say, win)}${line ? ` after ${line}` : ' in all'}`;
}

function winsOutright(say: Narrator, win: Win): string {
  const [step] = win.steps;
  const motif = leadMotif(win);
  const isHanging = motif?.kind === 'hanging-piece';
  if (step.victim && isPlainCapture(win) && (!motif || isHanging)) {
    const isLoose = isHanging && !isDefended(step.before, step.victim);
    return `wins ${say.man(step.victim, isLoose ? say.vary('undefended', say.term('loose', 'undefended')) : '')}`;
  }
  if (motif?.kind === 'promotion' && motif.ply === 0) return motifInWords(say, motif, step);
  if (motif?.ply === 0 && !isHanging)
    return `${motifInWords(say, motif, step)}, and ${winsWhat(say, win)}${hasBegun(win) ? ' in all' : ''}`;
  if (motif && motif.ply > 0 && motif.kind !== 'promotion')
    return `${winsWhat(say, win)}: ${motifClause(say, win.steps, motif, 1)}`;
  const line = shortLine(say, win, 1);
  if (step.before.isCheck() && !step.victim)
    return `gets out of check, and still ${winsWhat(say, win)}${line ? ` after ${line}` : ''}`;
  if (line) return `${winsWhat(say, win)} after ${line}`;
  if (!step.victim && isPawns(win)) return `${winsWhat(say, win)}, with ${lineInWords(win.steps.slice(1, 3))} to start`;
  return step.victim && (win.steps.length <= 2 || isPawns(win))
    ? `takes ${say.man(step.victim)}, winning ${gainInWords(say, win.gain)} in all`
    : `${winsWhat(say, win)}: ${upshot(say, win)}`;
}

/** What the tactic's first move does, to follow its name: "forks ..., and wins the exchange". */
export const tacticInWords = (say: Narrator, tactic: Tactic): string =>
  isWin(tactic) ? wins(say, tactic) : mates(say, tactic);

/** "if Kxg7, Nf5+ forks ...". With `kind`, that motif is the one told. */
export function baitInWords(say: Narrator, tactic: Tactic, kind?: Kind): string {
  const { steps, motifs } = tactic;
  const condition = `if ${say.move(steps[1])}`;
  const lead = isWin(tactic)
    ? motifs.find((found) => !['hanging-piece', 'attraction'].includes(found.kind))
    : undefined;
  const motif = motifs.find((found) => found.kind === kind) ?? lead;
  if (!motif) return `${condition}, ${lineInWords(steps.slice(2))} ${isWin(tactic) ? winsWhat(say, tactic) : 'mates'}`;
  if (motif.kind === 'attraction' && motif.ply === 0)
    return `${sanOf(steps[0])} ${motifInWords(say, motif, steps[0])}, if it takes`;
  if (motif.ply > 0) return `${condition}, ${motifClause(say, steps, motif, 2)}`;
  return `${sanOf(steps[0])} ${motifInWords(say, motif, steps[0])}: ${condition}, ${say.move(steps[2])}`;
}

/** In a word or two: "winning a rook", "with mate in 2". */
export const stakesInWords = (say: Narrator, tactic: Tactic): string =>
  isWin(tactic)
    ? winsWhat(say, tactic).replace(/^wins/, 'winning').replace(/^gets/, 'getting')
    : `with ${mateInWords(say, tactic)}`;

function hangs(say: Narrator, played: Step, capture: Step): string | undefined {
  const { victim } = capture;
  if (!victim) return undefined;
  const wins = `${say.move(capture)} wins it`;
  if (victim.square === played.to) {
    return `puts the ${roleName(victim.role)} where ${say.move(capture)} ${say.vary('simply takes it', 'wins it for nothing')}`;
  }
  const wasAttacked = played.before.attackersOf(victim.square, played.them).includes(capture.from);
  if (!wasAttacked) return `opens a line to ${say.man(victim)}: ${wins}`;
  if (isDefended(played.after, victim)) return `leaves ${say.man(victim)} without enough cover: ${wins}`;
  if (isDefended(played.before, victim)) return `leaves ${say.man(victim)} undefended: ${wins}`;
  if (!played.before.isCheck() && !isEnPrise(played.before, victim)) return undefined;
  return `${say.vary('overlooks', 'does not answer')} the attack on ${say.man(victim)}: ${wins}`;
}

function loses(say: Narrator, played: Step, win: Win): string {
  const [capture] = win.steps;
  const motif = leadMotif(win);
  const isCounted = win.gain.steps.length > win.steps.length;
  if (!isCounted && played.victim && capture.victim && worth(capture.victim) === worth(played.victim) && isDirect(win))
    return `allows ${say.move(capture)}, which takes ${say.man(capture.victim)} in return`;
  if (!isCounted) return `allows ${say.move(capture)}, which ${wins(say, win)}`;
  const isImmediate = win.steps.length <= 3 || capture.before.exchange(capture.move) > 1;
  const hanging = isDirect(win) && isPlainCapture(win) && !played.victim && isImmediate && hangs(say, played, capture);
  if (hanging) return hanging;
  const { promoted } = win.gain;
  const cost = promoted
    ? `lets ${say.side(played.them)} get a new ${roleName(promoted)}`
    : `loses ${gainInWords(say, win.gain)}`;
  if (motif && !isDirect(win) && motif.kind !== 'promotion') return `${cost}: ${motifClause(say, win.steps, motif)}`;
  const isTakenCheaply = capture.victim && worth(capture.victim) > worth(capture) && win.steps.length <= 2;
  if (isTakenCheaply && capture.victim) return `${cost}: ${sanOf(capture)} takes ${say.man(capture.victim)}`;
  const line = shortLine(say, win, 0);
  if (!line && isPawns(win)) return `${cost}, starting with ${lineInWords(win.steps.slice(0, capture.victim ? 1 : 3))}`;
  return line
    ? `${cost} ${win.steps.length === 1 ? 'to' : 'after'} ${line}`
    : `${cost}: after ${say.move(capture)}, ${upshot(say, win)}`;
}

/** What `played` lets the other side do, to follow its name: "loses the exchange: ...". */
export function punishmentInWords(say: Narrator, played: Step, tactic: Tactic): string {
  return isWin(tactic) ? loses(say, played, tactic) : `allows ${mateWithLine(say, tactic)}`;
}
