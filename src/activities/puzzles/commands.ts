/** A typed line: a command, a theme, or else a move. */
import { type CommandTable, findCommand, offered } from '../../app/commands.ts';
import { refusal, say } from '../../app/effects.ts';
import { type Branch, branchInWords, placeInWords, stepped } from '../../board/branch.ts';
import { readMove } from '../../board/read-move.ts';
import { parseTheme, THEMES } from '../../records/puzzle-themes.ts';
import type { Settings } from '../../records/settings.ts';
import { deal } from './deal.ts';
import { askHint, giveUp, tryMove } from './solving.ts';
import { amend, attemptOf, isFinished, isShowing, isSolving, type Sitting, type Turn } from './state.ts';
import { questionOf } from './words.ts';

const ANY_THEME = /^(all|any|mix|mixed)$/i;

const refuse = (state: Sitting, text: string): Turn => ({ state, effects: [refusal(text)] });
const lineOf = (state: Sitting): Branch => attemptOf(state).line as Branch;
const canStep = (state: Sitting): boolean => isShowing(state) || isFinished(state);

function step(state: Sitting, plies: number): Turn {
  const line = stepped(lineOf(state), plies);
  return { state: amend(state, { line, isShowing: true }), effects: [say({ text: placeInWords(line) })] };
}

function show(state: Sitting): Turn {
  const line = { ...lineOf(state), at: lineOf(state).fork + 1 };
  const effects = [say({ heading: 'The line', text: branchInWords(line) })];
  return { state: amend(state, { line, isShowing: true }), effects };
}

function listThemes(state: Sitting): Turn {
  const listings = state.collection.listings();
  const counts = THEMES.map(
    (theme) => [theme, listings.filter(({ themes }) => themes.includes(theme)).length] as const,
  );
  return { state: { ...state, counts: new Map([[undefined, listings.length], ...counts]) } };
}

function chooseTheme(state: Sitting, name: string): Turn {
  if (name === '') return listThemes(state);
  const theme = parseTheme(name);
  if (theme || ANY_THEME.test(name)) return deal({ ...state, theme });
  return refuse(state, 'There is no such theme. Type `themes` to see them all.');
}

function comeBack(state: Sitting): Turn {
  const next = { ...amend(state, { isShowing: false }), counts: undefined };
  return { state: next, effects: isSolving(next) ? [say({ text: questionOf(next) })] : [] };
}

const OVER = 'is for a puzzle that you are solving; `next` brings one';
const NO_LINE = 'is for after a wrong try, or the end of a puzzle';

export const COMMANDS: CommandTable<Sitting, Turn> = [
  {
    name: 'hint',
    summary: 'The idea, then the piece, then the move',
    key: 'H',
    label: 'hint',
    when: isSolving,
    unless: OVER,
    run: askHint,
  },
  {
    name: 'answer',
    aliases: ['solution', 'give up', 'resign'],
    summary: 'Give up, and see the solution',
    label: 'answer',
    when: isSolving,
    unless: OVER,
    run: giveUp,
  },
  {
    name: 'skip',
    aliases: ['next'],
    summary: 'Leave this puzzle for another',
    label: 'skip',
    when: isSolving,
    unless: 'is for when a puzzle is on the board',
    run: deal,
  },
  {
    name: 'next',
    aliases: ['skip', 'new'],
    summary: 'The next puzzle',
    key: 'N',
    label: 'next',
    when: isFinished,
    run: deal,
  },
  {
    name: 'show',
    summary: 'Play out the line on the board',
    label: 'show',
    when: (state) =>
      (isSolving(state) || isFinished(state)) && !isShowing(state) && attemptOf(state).line !== undefined,
    unless: NO_LINE,
    run: show,
  },
  {
    name: 'previous',
    aliases: ['prev'],
    summary: 'The move before, in the line',
    key: 'left',
    label: 'previous',
    when: canStep,
    unless: NO_LINE,
    run: (state) => step(state, -1),
  },
  {
    name: 'forward',
    summary: 'The next move of the line',
    key: 'right',
    label: 'forward',
    when: canStep,
    unless: NO_LINE,
    run: (state) => step(state, 1),
  },
  {
    name: 'back',
    summary: 'Return to the puzzle',
    label: 'back',
    when: (state) =>
      state.attempt !== undefined && (state.counts !== undefined || (isShowing(state) && isSolving(state))),
    run: comeBack,
  },
  {
    name: 'themes',
    argument: '[THEME]',
    summary: 'Choose what to practise, such as fork or mate in 2',
    label: 'themes',
    run: chooseTheme,
  },
];

export function readLine(state: Sitting, text: string, now: number, settings: Settings): Turn {
  const found = findCommand(offered(COMMANDS, state), text);
  if (found) return found.command.run(state, found.argument, now, settings);
  const idle = findCommand(COMMANDS, text)?.command;
  if (idle) return refuse(state, `\`${idle.name}\` ${idle.unless ?? 'does nothing just now'}.`);
  if (parseTheme(text) || ANY_THEME.test(text)) return chooseTheme(state, text);
  if (isFinished(state)) return refuse(state, 'This puzzle is over. Type `next` for another.');
  if (!isSolving(state)) return refuse(state, 'Choose a theme, or type `mixed` for all of them.');
  const { position, positions } = attemptOf(state).game;
  const reading = readMove(position, text, { earlier: positions });
  return 'move' in reading ? tryMove(state, reading.move) : { state, effects: [reading.effect] };
}
