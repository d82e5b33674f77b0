/** What puzzles can be chosen by. Progress imports this, so it loads no puzzle. */
import { ideaOf, type Kind, type MotifId, titleOf } from '../coach/kinds.ts';

const OWN = {
  'mate-in-1': { title: 'Mate in 1', idea: 'Find the check that leaves the king no way out.' },
  'mate-in-2': { title: 'Mate in 2', idea: 'One move to force the reply, and one to mate.' },
  'long-mate': { title: 'Mate in 3 or more', idea: 'Follow the king until it has nowhere to go.' },
  threat: { title: 'Spotting the threat', idea: 'See what your opponent threatens, and meet it.' },
  defence: { title: 'Defence', idea: 'You are in trouble, and one move holds.' },
  'quiet-move': { title: 'Quiet move', idea: 'The strongest move is not always a check or a capture.' },
  exchange: { title: 'Counting an exchange', idea: 'Count who takes last, and capture in the right order.' },
  endgame: { title: 'Endgame', idea: 'Few pieces are left, and every move counts.' },
  'pawn-endgame': { title: 'Pawn endgame', idea: 'With only kings and pawns, one tempo decides.' },
  'rook-endgame': { title: 'Rook endgame', idea: 'Checks, skewers and passed pawns decide between rooks.' },
  'minor-piece-endgame': { title: 'Minor-piece endgame', idea: 'A knight or a bishop is soon given too much to do.' },
  'queen-endgame': { title: 'Queen endgame', idea: 'Count the checks, and watch for a trade of queens.' },
} as const;

/** The coach's motifs that the shipped puzzles have plenty of. */
const COMMON = [
  'mate',
  'back-rank-mate',
  'hanging-piece',
  'wins-material',
  'fork',
  'pin',
  'skewer',
  'discovered-attack',
  'trapped-piece',
  'remove-defender',
  'deflection',
  'sacrifice',
  'promotion',
] as const satisfies readonly MotifId[];
const RARE = ['attraction', 'intermezzo', 'double-attack', 'double-check', 'smothered-mate', 'zugzwang'] as const;

const MATES = ['mate-in-1', 'mate-in-2', 'long-mate'] as const;
const SKILLS = ['threat', 'defence', 'quiet-move', 'exchange'] as const;
const ENDINGS = ['endgame', 'pawn-endgame', 'rook-endgame', 'minor-piece-endgame', 'queen-endgame'] as const;

export const THEMES = [...MATES, ...COMMON, ...RARE, ...SKILLS, ...ENDINGS] as const;
export type PuzzleTheme = (typeof THEMES)[number];

/** The nearest common theme, for what has no puzzles of its own or only a few. */
const NEAREST: Partial<Record<Kind, PuzzleTheme>> = {
  threat: 'threat',
  defence: 'defence',
  perpetual: 'defence',
  stalemate: 'defence',
  'smothered-mate': 'mate',
  'king-safety': 'mate',
  'double-attack': 'fork',
  'double-check': 'discovered-attack',
  material: 'wins-material',
  tactics: 'wins-material',
  attraction: 'deflection',
  intermezzo: 'wins-material',
  recapture: 'exchange',
  trade: 'exchange',
  'passed-pawn': 'promotion',
  'pawn-race': 'promotion',
  precision: 'endgame',
  zugzwang: 'endgame',
  'greek-gift': 'sacrifice',
  'legal-trap': 'mate',
  'pawn-storm': 'mate',
  overloading: 'deflection',
  clearance: 'discovered-attack',
  interference: 'remove-defender',
  undermine: 'remove-defender',
  breakthrough: 'promotion',
  underpromotion: 'promotion',
  'pawn-square': 'promotion',
  'key-squares': 'pawn-endgame',
  opposition: 'pawn-endgame',
  triangulation: 'pawn-endgame',
  reti: 'pawn-endgame',
  lucena: 'rook-endgame',
  philidor: 'rook-endgame',
  'wrong-bishop': 'minor-piece-endgame',
};

export const isTheme = (text: string): text is PuzzleTheme => THEMES.includes(text as PuzzleTheme);

/** The puzzles that train a motif or principle, if any do. */
export const themeFor = (kind: Kind): PuzzleTheme | undefined =>
  COMMON.find((theme) => theme === kind) ?? NEAREST[kind];

/** The theme that takes this one in. Undefined where only the mixed puzzles do. */
export function widerTheme(theme: PuzzleTheme): PuzzleTheme | undefined {
  if (theme === 'threat') return 'defence';
  if (theme.endsWith('-endgame')) return 'endgame';
  return /mate-|-mate/.test(theme) ? 'mate' : undefined;
}

const isOwn = (theme: PuzzleTheme): theme is keyof typeof OWN => theme in OWN;

export const themeTitle = (theme: PuzzleTheme): string => (isOwn(theme) ? OWN[theme].title : titleOf(theme));
export const themeIdea = (theme: PuzzleTheme): string => (isOwn(theme) ? OWN[theme].idea : ideaOf(theme));

export const mateTheme = (moves: number): PuzzleTheme => MATES[moves - 1] ?? 'long-mate';

/** A theme can be typed at the prompt, where anything shorter may be a mistyped move. */
const SHORTEST_START = 5;

const plain = (text: string): string =>
  text
    .toLowerCase()
    .replace(/\bone\b/, '1')
    .replace(/\btwo\b/, '2')
    .replace(/\bending/, 'endgame')
    .replace(/^defense/, 'defence')
    .replace(/[^a-z0-9]|s$/g, '');

/** By its id or its title, in any case, singular or plural, or by the start of just one. */
export function parseTheme(text: string): PuzzleTheme | undefined {
  const wanted = plain(text);
  if (/^matein([3-9]|three)$/.test(wanted)) return 'long-mate';
  const namesOf = (theme: PuzzleTheme): string[] => [plain(theme), plain(themeTitle(theme))];
  const exact = THEMES.find((theme) => namesOf(theme).includes(wanted));
  const begun = THEMES.filter((theme) => namesOf(theme).some((name) => name.startsWith(wanted)));
  return exact ?? (begun.length === 1 && wanted.length >= SHORTEST_START ? begun[0] : undefined);
}
