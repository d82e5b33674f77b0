import { describe, expect, test } from 'vitest';
import type { BoardView, View } from '../../../src/app/view.ts';
import { BLACK, WHITE } from '../../../src/chess/rules/piece.ts';
import { KEYS, screenOf } from './harness.ts';
import { BLOCKS, FORM, gameView, LIST, PAGE, withBoard } from './samples.ts';

const { up, down, left, right, enter, escape: esc, pageUp, pageDown } = KEYS;

/** In this theme each mark has a sign. */
const SIGNED = { settings: { theme: 'contrast' } };

function sentBy(view: View, ...keys: string[]) {
  const screen = screenOf(view);
  screen.type(...keys);
  return screen.sent;
}

describe('the prompt', () => {
  test.each([
    ['e4\rNf3\r', ['e4', 'Nf3']],
    ['H?U', ['hint', 'help', 'undo']],
    ['N\rh\r', ['N', 'h']],
    ['RH3\r', ['RH3']],
    ['Nf4\u007f3\r', ['Nf3']],
    [`N3${left}f\r`, ['Nf3']],
    ['f3\u0001N\u0005+\r', ['Nf3+']],
    ['what if e5\u0017e4\r', ['what if e4']],
    ['junk\u0015e4xx\u0002\u0002\u000b\r', ['e4']],
    [`junk${esc}e4\r`, ['e4']],
    ['e4\rd4\r\u0010\u0010\r', ['e4', 'd4', 'e4']],
    ['Nf\t\r', ['Nf3']],
    ['N\t\t\r', ['Nc3']],
    [`N${esc}[Z\r`, ['Nh3']],
    ['wha\tNf\t\r', ['what if Nf3']],
    [`${pageUp}\u0004`, ['previous', 'quit']],
  ])('%j sends %j', (keys, lines) => {
    expect(sentBy(gameView(), keys)).toEqual(lines);
  });

  test("a key that is one of the player's piece letters waits for Enter, and completes as a piece", () => {
    const view = { ...gameView(), commands: [{ name: 'fullscreen', summary: '', key: 'F' }] };
    expect(sentBy(view, 'F')).toEqual(['fullscreen']);
    expect(sentBy({ ...view, letters: 'fr' }, 'Fc4\rF\rCf\t\r')).toEqual(['Fc4', 'F', 'Cf3']);
  });

  test('a move being typed shows its completions, and marks them on the board', () => {
    const screen = screenOf(gameView(), SIGNED);
    screen.type('N');
    expect(screen.prompt()).toMatch(/^› N +Na3 {2}Nc3 {2}Nf3 {2}Nh3$/);
    expect(['g1', 'f3', 'c3', 'e3'].map(screen.on)).toEqual(['>♞<', '●', '●', '']);
    screen.type('f');
    expect(['b1', 'f3', 'c3'].map(screen.on)).toEqual(['♞', '●', '']);
  });

  test('a line longer than the window keeps its end in sight', () => {
    const screen = screenOf(gameView());
    screen.type(`${'x'.repeat(200)}end`);
    expect(screen.prompt()).toMatch(/xend$/);
    expect(screen.caret().x).toBe(79);
  });
});

describe('the cursor', () => {
  test.each<[string, Partial<BoardView>, string[], string[]]>([
    ['', {}, [enter, up, up, ' '], ['e2e4']],
    ['', {}, [enter, left, enter, up, enter], ['d2d3']],
    ['', {}, [enter, enter, up, enter], []],
    ['', {}, [enter, esc, up, enter], []],
    ['', {}, [enter, up, up, up, enter], ['e2e5']],
    ['e4', { orientation: BLACK }, [right, enter, up, up, enter], ['d7d5']],
    ['e4 e5 Nf3 Nc6 Bc4 Bc5', {}, [down, enter, right, right, enter], ['O-O']],
    ['e4 e5 Nf3 Nc6 Bc4 Bc5', {}, [down, enter, right.repeat(9), enter], ['O-O']],
    ['d4', { isMovable: false, waiting: WHITE }, [enter, up, enter], ['e2e3']],
    ['d4', { isMovable: false }, [enter, up, enter], []],
  ])('after "%s" with %j, %j sends %j', (moves, board, keys, lines) => {
    expect(sentBy(withBoard(gameView(moves), board), ...keys)).toEqual(lines);
  });

  test('a piece in hand shows where it can go, unless that is switched off', () => {
    for (const targets of [true, false]) {
      const screen = screenOf(gameView('e4 d5'), { settings: { targets, highlight: false, theme: 'contrast' } });
      screen.type(up, up, enter);
      expect(['e4', 'e5'].map(screen.on)).toEqual(['[>♟<]', targets ? '●' : '']);
      expect(screen.on('d5').includes('(')).toBe(targets);
    }
  });

  test('a piece that is taken while in hand is let go', () => {
    const screen = screenOf(withBoard(gameView('e4 d5 a3'), { isMovable: false, waiting: WHITE }));
    screen.click('e4');
    screen.show(gameView('e4 d5 a3 dxe4'));
    screen.click('e5');
    expect(screen.sent).toEqual([]);
  });

  test('left and right are commands until the cursor shows, and again after Esc', () => {
    const view = { ...gameView(), commands: [{ name: 'previous', summary: '', key: 'left' }] };
    expect(sentBy(view, left, up, left, esc, left, esc)).toEqual(['previous', 'previous', 'home']);
  });
});

describe('the mouse', () => {
  test.each([
    [80, 24],
    [124, 40],
    [40, 20],
  ])('clicks and drags at %ix%i', (width, height) => {
    const screen = screenOf(gameView(), { width, height });
    screen.click('e2');
    screen.click('e4');
    screen.mouse(0, 'g1');
    screen.mouse(32, 'f3');
    screen.mouse(0, 'f3', 'm');
    expect(screen.sent).toEqual(['e2e4', 'g1f3']);
  });

  test('a dragged piece follows it, and goes home when dropped off the board', () => {
    const screen = screenOf(gameView(), SIGNED);
    screen.mouse(0, 'g1');
    screen.mouse(32, 'g4');
    expect(['g1', 'g4'].map(screen.on)).toEqual(['><', '♞']);
    screen.mouse(0, 'Coach', 'm');
    expect([screen.on('g1'), screen.on('g4'), ...screen.sent]).toEqual(['♞', '']);
  });

  test('reaches the keys and the move list', () => {
    const screen = screenOf(gameView('e4 e5 Nf3'));
    screen.click('take back');
    screen.click('Nf3');
    expect(screen.sent).toEqual(['undo', 'goto 3']);
  });
});

describe('menus and questions', () => {
  test('the focus stays with its row while the rows of a live menu come and go', () => {
    const lobby = (...labels: string[]): View => ({
      ...LIST,
      menu: { isLive: true, rows: labels.map((label) => ({ label, command: label })) },
    });
    const screen = screenOf(lobby('bo', 'cy', 'ratings'));
    screen.type(down);
    for (const view of [lobby('accept', 'bo', 'cy', 'ratings'), lobby('cy', 'ratings')]) {
      screen.show(view);
      screen.type(enter);
    }
    expect(screen.sent).toEqual(['cy', 'cy']);
  });

  test.each([
    [
      [right, left],
      ['Club', 'Beginner'],
    ],
    [
      [down, left, enter],
      ['Black', 'start'],
    ],
    [[up, enter], ['games']],
  ])('in a form, %j sends %j', (keys, lines) => {
    expect(sentBy(FORM, ...keys)).toEqual(lines);
  });

  test('a long list follows its focus, which is kept for a return', () => {
    const screen = screenOf(LIST);
    screen.type(pageDown.repeat(30), down);
    screen.show(PAGE);
    screen.show(LIST);
    expect(screen.text()).toMatch(/› Game 301 +1-0 +Ruy Lopez/);
    screen.type(enter);
    screen.click('Game 299');
    expect(screen.sent).toEqual(['open 301', 'open 299']);
  });

  test('a question takes the arrows, a click or Esc', () => {
    const choices = ['Queen', 'Rook', 'Knight'].map((label) => ({ label, command: label }));
    const screen = screenOf({ ...gameView(), question: { text: 'Promote to which piece?', choices } });
    screen.type(enter, left, enter, esc);
    screen.click('Rook');
    expect(screen.sent).toEqual(['Queen', 'Knight', 'back', 'Rook']);
  });
});

describe('the palette', () => {
  test.each([
    ['\t\r', ['hint']],
    [`\t${down}\r`, ['undo']],
    ['\tprev\r', ['previous']],
    ['\treason\r', ['why']],
    ['\twhat\re4\r', ['what if e4']],
    ['\twhat if d4\r', ['what if d4']],
    ['\tH\tH', ['hint']],
    ['menu\r\r', ['hint']],
  ])('%j sends %j', (keys, lines) => {
    expect(sentBy(gameView(), keys)).toEqual(lines);
  });

  test('is grouped, leaves the board in view, and narrows as it is typed in', () => {
    const screen = screenOf(gameView());
    screen.type('\t');
    expect(screen.text()).toMatch(/On this screen[\s\S]*hint \(H\)[\s\S]*undo/);
    expect(screen.on('e1')).toBe('♚');
    screen.type('wh');
    expect(screen.text()).toMatch(/what if[\s\S]*why/);
    expect(screen.text()).not.toContain('undo');
  });
});

test('a word to type can be clicked: a command runs, and one with a blank goes to the prompt', () => {
  const blocks = [{ kind: 'text', text: 'Ask `why`, or `what if MOVE`.' }];
  const screen = screenOf({ ...gameView(), panel: { title: 'Coach', blocks } });
  screen.click('why');
  screen.click('what if');
  screen.type('e4\r');
  expect(screen.sent).toEqual(['why', 'what if e4']);
});

test('a premove may be a recapture', () => {
  const screen = screenOf(withBoard(gameView('e4 d5 Nc3'), { isMovable: false, waiting: WHITE }));
  screen.click('c3');
  screen.click('e4');
  expect(screen.sent).toEqual(['c3e4']);
});

describe('scrolling', () => {
  test('a page scrolls to its end and no further', () => {
    const screen = screenOf(PAGE);
    expect(screen.text()).not.toContain('The last line.');
    screen.type(pageDown.repeat(9));
    expect(screen.text()).toContain('The last line.');
    screen.type(up);
    expect(screen.text()).not.toContain('The last line.');
  });

  test('a table that changes under the reader does not move the page', () => {
    const withCell = (cell: string): View => ({
      ...PAGE,
      panel: {
        title: 'Help',
        blocks: [BLOCKS[0], { kind: 'table', heading: 'Commands', rows: Array(50).fill([cell]) }],
      },
    });
    const screen = screenOf(withCell('before'));
    screen.show(withCell('after'));
    expect(screen.text()).toMatch(/Hint 1 of 3[\s\S]*after/);
  });

  test('text that runs on says which key brings the rest', () => {
    const page = screenOf(PAGE);
    expect(page.text()).toContain('↓ more: PgDn');
    const game = screenOf({ ...gameView('e4'), commands: [{ name: 'next', summary: 'Step', key: 'pagedown' }] });
    expect(game.text()).toContain('↓ more: Ctrl-F');
    game.type('\u0006\u0006');
    expect(game.text()).toMatch(/Reviewing[\s\S]*↑ more: Ctrl-B/);
  });

  test('what the coach has just said comes into sight', () => {
    const view = gameView();
    const screen = screenOf(view);
    screen.show({ ...view, panel: { title: 'Coach', blocks: [...BLOCKS, { kind: 'text', text: 'Just said.' }] } });
    expect(screen.text()).toContain('Just said.');
    screen.type('\u001b[1;2A'.repeat(40));
    expect(screen.text()).toContain('Hint 1 of 3');
  });

  test('the move list shows the latest move, and the wheel brings back the first', () => {
    const screen = screenOf(gameView('a3 a6 b3 b6 c3 c6 d3 d6 e3 e6 f3 f6 g3 g6'));
    expect(screen.text()).toMatch(/7\. g3 +g6/);
    for (let notch = 0; notch < 3; notch++) screen.mouse(64, ' 4. ');
    expect(screen.text()).toMatch(/1\. a3 +a6/);
  });
});
