import { stripVTControlCharacters } from 'node:util';
import { Box } from 'ink';
import { cleanup, render } from 'ink-testing-library';
import { afterEach, expect, test, vi } from 'vitest';
import { moveListAt } from '../../../src/board/board-view.ts';
import { parsePgn } from '../../../src/chess/pgn/read.ts';
import { BLACK } from '../../../src/chess/rules/piece.ts';
import { Board } from '../../../src/tui/screen/components/board.tsx';
import { CoachPanel } from '../../../src/tui/screen/components/coach-panel.tsx';
import { SceneContext } from '../../../src/tui/screen/components/hooks.ts';
import { KeyBar } from '../../../src/tui/screen/components/key-bar.tsx';
import { MoveList } from '../../../src/tui/screen/components/move-list.tsx';
import { Page } from '../../../src/tui/screen/components/page.tsx';
import { Prompt } from '../../../src/tui/screen/components/prompt.tsx';
import { Screen } from '../../../src/tui/screen/components/screen.tsx';
import { screenOf, TERMINALS } from './harness.ts';
import { FORM, gameView, withBoard } from './samples.ts';

afterEach(cleanup);

const plain = (frame: string) => stripVTControlCharacters(frame).replace(/ +$/gm, '');

function frameOf(element, view = gameView(), options = {}, width = 34, height = 8) {
  const scene = screenOf(view, options).controller.scene();
  const boxed = (
    <SceneContext value={scene}>
      <Box width={width} height={height} flexDirection="column">
        {element}
      </Box>
    </SceneContext>
  );
  return plain(render(boxed).lastFrame()).trimEnd();
}

test('<Board> is labelled from the side at the bottom', () => {
  const { board } = withBoard(gameView('e4'), { orientation: BLACK, chances: undefined, lastMove: undefined });
  const element = <Board board={board} scale={{ width: 2, height: 1 }} />;
  expect(frameOf(element, gameView(), { capabilities: TERMINALS.ascii }, 34, 9).split('\n')).toEqual([
    ' 1 R N B K Q B N R',
    ' 2 P P P   P P P P',
    ' 3',
    ' 4       P',
    ' 5',
    ' 6',
    ' 7 p p p p p p p p',
    ' 8 r n b k q b n r',
    '   h g f e d c b a',
  ]);
});

test('<MoveList> has variations, nested, below the move that they replace', () => {
  const [{ game }] = parsePgn('1. e4 e5 (1... c5 2. Nf3 (2. c3) 2... d6) 2. Nf3! *');
  const moves = { ...moveListAt({ tree: game, path: [3] }), tag: 'Open Game' };
  expect(frameOf(<MoveList moves={moves} />, gameView(), {}, 40, 5).split('\n')).toEqual([
    '╭─ Moves ────────────────── Open Game ─╮',
    '│  1. e4        e5                     │',
    '│   1...c5 2.Nf3 (2.c3) 2...d6         │',
    '│  2. Nf3!                             │',
    '╰──────────────────────────────────────╯',
  ]);
});

test('<CoachPanel> wraps to the room that Ink gives it, and says when there is more', () => {
  const frame = frameOf(<CoachPanel />);
  expect(frame).toMatch(/^╭─ Coach ─+ Opening ─╮\n│ Hint 1 of 3 +┃\n│ Count who attacks f7, and who +┃/);
  expect(frame).toMatch(/╰─+ ↓ more: PgDn ─╯$/);
});

test('<Menu> shows every value of a field where there is room', () => {
  expect(frameOf(<CoachPanel />, FORM, {}, 80)).toMatch(/› Level +Beginner \[Casual\] Club/);
  expect(frameOf(<CoachPanel />, FORM)).toMatch(/› Level +‹ Casual ›/);
});

test('<Menu> does not cut a label for the first words of a long last column', () => {
  const row = {
    label: 'Win a game that you let slip',
    detail: `4 min\t${'You were winning. '.repeat(5)}`,
    command: '1',
  };
  const view = { ...FORM, menu: { rows: [row] } };
  expect(frameOf(<CoachPanel />, view, {}, 56)).toMatch(/let slip +4 min +│/);
});

test('<Prompt> says what can be done while it is empty', () => {
  expect(frameOf(<Prompt width={60} />, gameView(), {}, 60)).toBe('›  Type a move, or use arrows or mouse');
});

test('<KeyBar> tells keys from words to type, and keeps the way back, the menu and the way out', () => {
  const commands = [
    { name: 'retry', label: 'retry' },
    { name: 'hint', key: 'H', label: 'hint' },
    { name: 'back', label: 'back' },
  ];
  const barAt = (width: number) => frameOf(<KeyBar width={width} />, { ...gameView(), commands }, {}, width);
  expect(barAt(60)).toMatch(/^H hint {2}Esc back {2}type retry +Tab menu {2}\? help {2}\^C quit$/);
  expect(barAt(36)).toMatch(/^Esc back +Tab menu {2}\? help {2}\^C quit$/);
});

test('<Page> has a preview of the focused row beside a list', () => {
  const preview = () => ({ board: gameView('e4').board, blocks: [{ kind: 'text', text: 'A short game.' }] });
  const view = { title: 'Games', menu: { rows: [{ label: 'Al - Bo', command: '1', preview }] }, commands: [] };
  expect(frameOf(<Page />, view, {}, 80, 24)).toMatch(/╭─ Al - Bo[\s\S]*♜[\s\S]*A short game\./);
});

test("<Screen> takes keys through Ink's hook, and follows its controller", async () => {
  const { controller } = screenOf(gameView());
  const app = render(<Screen controller={controller} onKey={(key) => controller.press(key)} />);
  app.stdin.write('N');
  await vi.waitUntil(() => /› N +Na3/.test(plain(app.lastFrame())), { timeout: 60_000, interval: 1 });
});
