/** Where a named idea stands among the other causes of a move. */

import type { Cause, Measured } from '../claim.ts';
import type { Idea } from '../ideas/ideas.ts';
import { decidesGame } from '../ideas/trade-edge.ts';
import { isWin, type Tactic } from '../verify/tactic.ts';

const QUIET: readonly Cause['type'][] = ['feature', 'prepares', 'prevents', 'manoeuvre', 'capture'];

/** Whether `cause` is only what comes of the idea: the new queen of a breakthrough, the space of a pawn storm. */
function accountsFor(idea: Idea, cause: Cause): boolean {
  // Most pawn breaks threaten to win a pawn or save one, and that is not why they are played.
  const isAboutAPawn = (tactic: Tactic): boolean => isWin(tactic) && tactic.gain.points <= 1;
  const isQuiet =
    QUIET.includes(cause.type) ||
    (cause.type === 'threat' && isAboutAPawn(cause.tactic)) ||
    (cause.type === 'defence' && isAboutAPawn(cause.threat));
  switch (idea.kind) {
    case 'mate':
    case 'open-diagonal':
      return false;
    case 'overloading':
    case 'interference':
    case 'clearance':
      return cause.type !== 'tactic';
    case 'pawn-break':
    case 'undermine':
    case 'minority-attack':
    case 'blockade':
      return isQuiet;
    case 'pawn-storm':
      return isQuiet || cause.type === 'attack';
    case 'good-trade':
      return isQuiet && (!idea.isOffer || decidesGame(idea.edge));
    case 'keep-pieces':
      return isQuiet || (cause.type === 'defence' && cause.way === 'moves' && !!idea.edge);
    case 'underpromotion':
      return true;
    default:
      return cause.type !== 'tactic' || isWin(cause.tactic);
  }
}

/** The causes, given largest first. An idea that accounts for the largest goes before it, and takes its size. */
export function ideaFirst(causes: readonly Measured[]): Measured[] {
  const [main] = causes;
  const idea = main?.type !== 'idea' && causes.find((cause) => cause.type === 'idea' && accountsFor(cause.idea, main));
  return idea ? [{ ...idea, size: main.size }, ...causes.filter((cause) => cause !== idea)] : [...causes];
}

const METHODS: readonly Idea['kind'][] = [
  'breakthrough',
  'pawn-square',
  'key-squares',
  'opposition',
  'triangulation',
  'reti',
  'lucena',
  'philidor',
  'wrong-bishop',
  'stalemate',
];

/** Whether the cause is one of the books' ways to win or hold an ending. */
export const isMethod = (cause: Cause): boolean => cause.type === 'idea' && METHODS.includes(cause.idea.kind);

/** The most that trading a good piece for a worse one, or a better diagonal, is held to be worth. */
const SMALL_EDGE_CP = 35;

/** An idea's size is its gain on a pass. Against another move, a small edge accounts for no more than it is. */
export function asCauseOfError(cause: Measured): Measured {
  if (cause.type !== 'idea') return cause;
  const { idea } = cause;
  const isTrade = idea.kind === 'good-trade' || idea.kind === 'bad-trade';
  const isSmall = isTrade ? !decidesGame(idea.edge) : idea.kind === 'open-diagonal';
  return isSmall ? { ...cause, size: Math.min(cause.size, SMALL_EDGE_CP) } : cause;
}
