import { expect, test } from 'vitest';
import { openNamed } from '../../src/activities/learn/open.ts';
import { ROLES, roleName, roleOf, WHITE } from '../../src/chess/rules/piece.ts';
import { parseSquare, squareName } from '../../src/chess/rules/square.ts';
import { openSession } from '../support/session.ts';

const open = () => openSession(openNamed('coordinates'));

/** Worked out from what the player is shown. */
function answerTo({ panel, board }): string {
  const { heading, text } = panel.blocks.find((block) => / of 20/.test(block.heading));
  const [, name] = /\b([a-h][1-8])\b/.exec(text) ?? [];
  if (text.includes('light or dark')) return (name.charCodeAt(0) + Number(name[1])) % 2 === 0 ? 'dark' : 'light';
  if (name) return roleName(roleOf(board.position.pieceAt(parseSquare(name))));
  const [across, up] = text.match(/\d/g)?.map(Number) ?? [];
  if (across) return heading.includes('White') ? `${' abcdefgh'[across]}${up}` : `${' hgfedcba'[across]}${9 - up}`;
  return squareName(
    board.position.squaresOf(
      WHITE,
      ROLES.find((role) => text.includes(roleName(role))),
    )[0],
  );
}

test('twenty right answers, from both sides and without a board, finish the lesson', async () => {
  const { greeting, type, view, store, pass } = await open();
  expect(greeting).not.toContain('a b c d');
  const boards = new Set();
  pass(42_000);
  let said = '';
  for (let number = 0; number < 20; number++) {
    const { board } = view();
    boards.add(board && `${board.orientation} ${board.hides}`);
    said = await type(answerTo(view()));
    expect(said).toMatch(/^Right/);
  }
  expect([...boards]).toEqual(['0 coordinates', '1 coordinates', undefined]);
  expect(said).toContain('20 of 20 right, in 42 seconds');
  expect(store.finished.list()).toEqual(['coordinates']);
  expect(await type('again')).toContain('1 of 20');
});

test('a wrong answer is put right, and what is no answer costs nothing', async () => {
  const { type, view, store } = await open();
  const right = answerTo(view());
  expect(await type('z9')).toContain('Type the name of a square');
  expect(await type(right === 'a1' ? 'a2' : 'a1')).toMatch(new RegExp(`^Wrong: .* ${right}.[^]*2 of 20`));
  expect(await type(...Array(19).fill('answer'))).toContain('0 of 20 right');
  expect(store.finished.list()).toEqual([]);
});

test('a player who hears the board counts to the square', async () => {
  const { type, view } = await open();
  await type('words on', 'skip');
  for (let number = 1; number < 12; number++) {
    expect(view().board).toBeUndefined();
    expect(await type(answerTo(view()))).toMatch(/^Right/);
  }
});
