import { roleName } from '../../../chess/rules/piece.ts';
import type { Narrator } from '../../wording/narrator.ts';
import type { IdeaOf } from '../idea.ts';
import type { PatternName } from '../mating-patterns.ts';
import type { Telling } from './telling.ts';

/** A pattern's name, and how it works, given the piece that checks and the one that helps. */
const PATTERNS: Record<PatternName, readonly [string, (checker: string, helper: string) => string]> = {
  scholar: ["Scholar's mate", (_, bishop) => `${bishop} backs up the queen, on a square that only the king guarded`],
  fool: ["the pattern of Fool's mate", () => 'the short diagonal to the king is open, and nothing can block it'],
  arabian: ['the Arabian mate', (_, knight) => `${knight} guards the rook and covers the way out of the corner`],
  anastasia: [
    "Anastasia's mate",
    (checker, knight) => `${knight} shuts the king in, and ${checker} checks along the edge`,
  ],
  hook: ['the hook mate', (_, knight) => `${knight} guards the rook, and a pawn guards the knight`],
  boden: ["Boden's mate", () => 'two bishops on crossing diagonals catch a king hemmed in by its own men'],
  'two-bishops': ['the mate with two bishops', (_, bishop) => `one checks, and ${bishop} covers the next diagonal`],
  opera: ['the Opera mate', (_, bishop) => `the rook checks from beside the king, backed up by ${bishop}`],
  greco: [
    "Greco's mate",
    (checker, bishop) => `${bishop} keeps the king in the corner, and ${checker} checks on the file`,
  ],
  pillsbury: ["Pillsbury's mate", (_, bishop) => `the rook checks on the open file, and ${bishop} covers the way out`],
  morphy: ["Morphy's mate", (_, rook) => `${rook} keeps the king in the corner, and the bishop checks`],
  corner: ['the corner mate', (_, helper) => `${helper} keeps the king in the corner, and the knight checks`],
  damiano: ["Damiano's mate", (_, pawn) => `${pawn} backs up the queen as she comes in at the edge`],
  lolli: ["Lolli's mate", (_, pawn) => `${pawn} backs up the queen, right next to the king`],
  epaulette: [
    'the epaulette mate',
    () => "the king's own men stand at both its shoulders, and the queen covers the rest",
  ],
  dovetail: ['the dovetail mate', () => "the king's own men fill the only two squares that the queen misses"],
  'swallows-tail': [
    "the swallow's tail mate",
    () => "the king's own men fill the two squares behind it that the queen misses",
  ],
  'blind-swine': ['the blind swine mate', () => 'two rooks guard each other on the rank in front of the king'],
  ladder: [
    'the ladder mate',
    (checker, helper) => `${checker} checks along the edge, while ${helper} holds the king there`,
  ],
};

export function mateInWords(say: Narrator, { pattern, checker, helpers, steps }: IdeaOf<'mate'>): Telling {
  const [name, how] = PATTERNS[pattern];
  const moves = (steps.length + 1) / 2;
  return {
    deed: moves === 1 ? 'is checkmate' : `forces mate in ${moves}`,
    point: `${moves === 1 ? 'This is' : 'It ends in'} ${name}: ${how(`the ${roleName(checker.role)}`, helpers[0] && say.man(helpers[0]))}.`,
  };
}
