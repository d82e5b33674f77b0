import { expect, test } from 'vitest';
import { shippedPuzzles } from '../../../src/activities/puzzles/shipped.ts';
import { makeFen } from '../../../src/chess/notation/fen.ts';
import { makeSanLine } from '../../../src/chess/notation/san.ts';
import { pick, seededRandom } from '../../../src/chess/random.ts';
import { Game } from '../../../src/chess/rules/game.ts';
import { isKind, type Kind, MOTIFS } from '../../../src/coach/kinds.ts';
import { PRINCIPLE_IDS } from '../../../src/engine/eval/principles.ts';
import { parseTheme, THEMES, themeFor, themeTitle } from '../../../src/records/puzzle-themes.ts';
import { ownEngineSolves } from '../../../tools/puzzles/own-engine.ts';
import { acceptanceOf } from '../../../tools/puzzles/solve.ts';

const listings = (await shippedPuzzles()).listings();
const puzzles = listings.map((listing) => ({ ...listing, ...listing.setUp() }));
const count = (has) => listings.filter(has).length;
const idsOf = (has) => puzzles.filter(has).map(({ id }) => id);
const isMate = ({ game, solution }) => Game.from(game.position, solution).position.isCheckmate();

test('at least 5,000 different puzzles ship, a third of them rated 1600 or more, and up to 2200', () => {
  expect(new Set(listings.map(({ id }) => id)).size).toBe(listings.length);
  expect(listings.length).toBeGreaterThanOrEqual(5000);
  expect(3 * count(({ rating }) => rating >= 1600)).toBeGreaterThanOrEqual(listings.length);
  for (let low = 400; low <= 2200; low += 200) {
    expect(
      count(({ rating }) => rating >= low && rating < low + 200),
      `from ${low}`,
    ).toBeGreaterThanOrEqual(20);
  }
});

test.each([
  'threat',
  'defence',
  'quiet-move',
  'exchange',
  'fork',
  'mate',
  'pawn-endgame',
  'rook-endgame',
  'minor-piece-endgame',
  'queen-endgame',
])('%s has puzzles within reach of a player of 1000, 1400 or 1800', (theme) => {
  for (const aim of [1000, 1400, 1800]) {
    const near = count(({ rating, themes }) => themes.includes(theme) && Math.abs(rating - aim) <= 250);
    expect(near, `near ${aim}`).toBeGreaterThanOrEqual(10);
  }
});

test('each is legal, ends on a move of the solver, and is called a mate only if it is one', () => {
  const isWrong = (puzzle) => {
    const { solution, themes } = puzzle;
    const length = ['mate-in-1', 'mate-in-2'][solution.length >> 1] ?? 'long-mate';
    const mateThemes = themes.filter((theme) => ['mate', 'mate-in-1', 'mate-in-2', 'long-mate'].includes(theme));
    return (
      solution.length % 2 === 0 ||
      !themes.some(isKind) ||
      mateThemes.join() !== (isMate(puzzle) ? `mate,${length}` : '')
    );
  };
  expect(idsOf(isWrong)).toEqual([]);
});

test('no win ends on a piece that can be taken with nothing to show for it', () => {
  expect(idsOf((puzzle) => !puzzle.danger && acceptanceOf(puzzle) !== undefined)).toEqual([]);
});

test('Bxg2 goes on to the fork after Kxg2', () => {
  const fen = 'r2q1rk1/ppp2pbp/2n1pnp1/6N1/2NPb3/4P1P1/PP3PBP/R1BQR1K1 b';
  const { game, solution, themes } = puzzles.find(({ game }) => makeFen(game.position).startsWith(fen));
  expect(makeSanLine(game.position, solution)).toEqual(['Bxg2', 'Kxg2', 'Qd5+']);
  expect(themes).toContain('fork');
});

test('a defence has a move that fails, and a puzzle on a threat has its threat', () => {
  const isWrong = ({ themes, danger, solution }) =>
    themes.includes('defence') !== (danger !== undefined) ||
    themes.includes('threat') !== danger?.threat.length > 0 ||
    danger?.failure[0] === solution[0];
  expect(idsOf(isWrong)).toEqual([]);
});

test('our engine finds every move of the solver, in a sample', () => {
  const random = seededRandom(8);
  const sample = Array.from({ length: 20 }, () => pick(random, puzzles));
  expect(sample.filter((puzzle) => !ownEngineSolves(puzzle)).map(({ id }) => id)).toEqual([]);
});

test('every theme that Progress can lead to has puzzles', () => {
  const themes = new Set(
    ([...Object.keys(MOTIFS), ...PRINCIPLE_IDS] as Kind[]).flatMap((kind) => themeFor(kind) ?? []),
  );
  expect([...themes].filter((theme) => count((listing) => listing.themes.includes(theme)) < 8)).toEqual([]);
});

test('a theme is known by its id, its title and what people type', () => {
  for (const theme of THEMES) expect([parseTheme(theme), parseTheme(themeTitle(theme))]).toEqual([theme, theme]);
  expect(['Forks', 'mate in two', 'mateIn4', 'rook endings', 'defense', 'Nf3', ''].map(parseTheme)).toEqual([
    'fork',
    'mate-in-2',
    'long-mate',
    'rook-endgame',
    'defence',
    undefined,
    undefined,
  ]);
});
