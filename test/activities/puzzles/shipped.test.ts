import { expect, test } from 'vitest';
import { shippedPuzzles } from '../../../src/activities/puzzles/shipped.ts';
import { pick, seededRandom } from '../../../src/chess/random.ts';
import { Game } from '../../../src/chess/rules/game.ts';
import { isKind, type Kind, MOTIFS } from '../../../src/coach/kinds.ts';
import { PRINCIPLE_IDS } from '../../../src/engine/eval/principles.ts';
import { parseTheme, THEMES, themeFor, themeTitle } from '../../../src/records/puzzle-themes.ts';
import { ownEngineFinds } from '../../../tools/puzzles/own-engine.ts';

const listings = (await shippedPuzzles()).listings();
const count = (has) => listings.filter(has).length;

test('at least 1,000 different puzzles ship, spread over difficulty', () => {
  expect(new Set(listings.map(({ id }) => id)).size).toBe(listings.length);
  expect(listings.length).toBeGreaterThanOrEqual(1000);
  for (let low = 400; low < 1800; low += 200) {
    expect(
      count(({ rating }) => rating >= low && rating < low + 200),
      `from ${low}`,
    ).toBeGreaterThanOrEqual(20);
  }
});

test('each is legal, ends on a move of the solver, and is called a mate only if it is one', () => {
  const wrong = listings.filter(({ setUp, themes }) => {
    const { game, solution } = setUp();
    const isMate = Game.from(game.position, solution).position.isCheckmate();
    const length = ['mate-in-1', 'mate-in-2'][solution.length >> 1] ?? 'long-mate';
    const mateThemes = themes.filter((theme) => ['mate', 'mate-in-1', 'mate-in-2', 'long-mate'].includes(theme));
    return solution.length % 2 === 0 || !themes.some(isKind) || mateThemes.join() !== (isMate ? `mate,${length}` : '');
  });
  expect(wrong.map(({ id }) => id)).toEqual([]);
});

test('our engine finds every move of the solver, in a sample', () => {
  const random = seededRandom(8);
  const missed = Array.from({ length: 20 }, () => pick(random, listings)).filter(({ setUp }) => {
    const { game, solution } = setUp();
    return solution.some(
      (move, ply) => ply % 2 === 0 && !ownEngineFinds(Game.from(game.position, solution.slice(0, ply)), move),
    );
  });
  expect(missed.map(({ id }) => id)).toEqual([]);
});

test('every theme that Progress can lead to has puzzles', () => {
  const themes = new Set(
    ([...Object.keys(MOTIFS), ...PRINCIPLE_IDS] as Kind[]).flatMap((kind) => themeFor(kind) ?? []),
  );
  expect([...themes].filter((theme) => count((listing) => listing.themes.includes(theme)) < 8)).toEqual([]);
});

test('a theme is known by its id, its title and what people type', () => {
  for (const theme of THEMES) expect([parseTheme(theme), parseTheme(themeTitle(theme))]).toEqual([theme, theme]);
  expect(['Forks', 'mate in two', 'mateIn4', 'Nf3', ''].map(parseTheme)).toEqual([
    'fork',
    'mate-in-2',
    'long-mate',
    undefined,
    undefined,
  ]);
});
