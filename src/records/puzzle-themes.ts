/** What puzzles can be chosen by. Progress imports this, so it loads no puzzle. */
import { ideaOf, isKind, type Kind, type MotifId, titleOf } from '../coach/kinds.ts';

const OWN = {
  'mate-in-1': { title: 'Mate in 1', idea: 'Find the check that leaves the king no way out.' },
  'mate-in-2': { title: 'Mate in 2', idea: 'One move to force the reply, and one to mate.' },
  'long-mate': { title: 'Mate in 3 or more', idea: 'Follow the king until it has nowhere to go.' },
  endgame: { title: 'Endgame', idea: 'Few pieces are left, and every move counts.' },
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

export const THEMES = ['mate-in-1', 'mate-in-2', 'long-mate', ...COMMON, ...RARE, 'endgame'] as const;
export type PuzzleTheme = (typeof THEMES)[number];

/** The nearest common theme, for what has no puzzles of its own or only a few. */
const NEAREST: Partial<Record<Kind, PuzzleTheme>> = {
  'smothered-mate': 'mate',
  'king-safety': 'mate',
  'double-attack': 'fork',
  'double-check': 'discovered-attack',
  material: 'wins-material',
  tactics: 'wins-material',
  attraction: 'deflection',
  intermezzo: 'wins-material',
  recapture: 'wins-material',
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
  'key-squares': 'endgame',
  opposition: 'endgame',
  triangulation: 'endgame',
  reti: 'endgame',
  lucena: 'endgame',
  philidor: 'endgame',
  'wrong-bishop': 'endgame',
};

export const isTheme = (text: string): text is PuzzleTheme => THEMES.includes(text as PuzzleTheme);

/** The puzzles that train a motif or principle, if any do. */
export const themeFor = (kind: Kind): PuzzleTheme | undefined =>
  COMMON.find((theme) => theme === kind) ?? NEAREST[kind];

export const themeTitle = (theme: PuzzleTheme): string => (isKind(theme) ? titleOf(theme) : OWN[theme].title);
export const themeIdea = (theme: PuzzleTheme): string => (isKind(theme) ? ideaOf(theme) : OWN[theme].idea);

export const mateTheme = (moves: number): PuzzleTheme =>
  (['mate-in-1', 'mate-in-2'] as const)[moves - 1] ?? 'long-mate';

const plain = (text: string): string =>
  text
    .toLowerCase()
    .replace(/\bone\b/, '1')
    .replace(/\btwo\b/, '2')
    .replace(/[^a-z0-9]|s$/g, '');

/** By its id or its title, in any case, singular or plural. */
export function parseTheme(text: string): PuzzleTheme | undefined {
  const wanted = plain(text);
  if (/^matein([3-9]|three)$/.test(wanted)) return 'long-mate';
  return THEMES.find((theme) => wanted === plain(theme) || wanted === plain(themeTitle(theme)));
}
