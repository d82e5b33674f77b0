/** The list to pick a game from: the classics, or a file's games. */

import type { Activity, Effect, Step } from '../../app/activity.ts';
import { type CommandTable, offered, runCommand } from '../../app/commands.ts';
import { refusal, textBlock } from '../../app/effects.ts';
import { type Paged, Paging } from '../../app/paging.ts';
import type { Choice, Preview, View } from '../../app/view.ts';
import { stillBoard } from '../../board/board-view.ts';
import { colorName } from '../../chess/rules/piece.ts';
import { counted, printable } from '../../chess/text.ts';
import { dateOf, lengthOf } from '../../records/listing.ts';
import { hasWords } from '../../syllabus/names.ts';
import type { Numbered } from './file.ts';
import { occasionOf, openGuess, type Start } from './guess.ts';
import { gameOn, playersOf, type ScoreSheet } from './score-sheet.ts';

export interface Listing {
  readonly title: string;
  readonly text: string;
  readonly games: readonly Numbered[];
  /** For whichever game is picked. */
  readonly start: Start;
  /** Rows after the games. */
  readonly others?: readonly Choice[];
}

/** `found` are the games that match the last search. */
type State = Paged<Numbered>;
type Turn = Step<State, never>;

const PAGING = new Paging(50);

/** The position at the first guess: the last one would give the game away. */
function previewOf(sheet: ScoreSheet, { side = sheet.side, from = sheet.from }: Start): Preview {
  const { positions } = gameOn(sheet);
  const position = positions.find(({ turn, fullmoves }) => turn === side && fullmoves >= from) ?? sheet.start;
  const about = sheet.classic?.about ?? `${lengthOf({ plies: sheet.moves.length })}.`;
  const text = `${about} You guess for ${colorName(side)}.`;
  return { board: stillBoard(position, side), blocks: [textBlock({ heading: occasionOf(sheet), text })] };
}

const rowOf = ({ number, sheet }: Numbered, start: Start): Choice => ({
  label: playersOf(sheet),
  detail: [dateOf(sheet.tags).slice(0, 4), ...(sheet.classic ? [] : [`game ${number}`])].join('\t'),
  command: `open ${number}`,
  preview: () => previewOf(sheet, start),
});

export function listActivity({ title, text, games, start, others = [] }: Listing): Activity<State, never> {
  const opening = ({ sheet }: Numbered): Effect<never> => ({ type: 'open', activity: openGuess(sheet, start) });

  /** By its number, or by words of its players, event, year or title. Several that match become the list. */
  function pick(state: State, typed: string): Turn {
    const numbered = games.find(({ number }) => String(number) === typed);
    const namesOf = ({ tags, classic }: ScoreSheet): string =>
      [tags.White, tags.Black, tags.Event, tags.Date, classic?.title].join(' ');
    const found = numbered ? [numbered] : games.filter(({ sheet }) => hasWords(namesOf(sheet), typed));
    if (found.length === 1) return { state, effects: [opening(found[0])] };
    if (found.length > 1) return { state: { found, page: 0 } };
    return {
      state,
      effects: [refusal(`No game here matches "${printable(typed.slice(0, 40))}". Type a player, an event or a year.`)],
    };
  }

  const commands: CommandTable<State, Turn> = [
    { name: 'open', argument: 'GAME', summary: 'Pick a game by its number, or by a player, event or year', run: pick },
    ...PAGING.commands<State>(),
    {
      name: 'all',
      summary: 'List every game again',
      label: 'all',
      when: ({ found }) => found !== games,
      run: () => ({ state: { found: games, page: 0 } }),
    },
  ];

  function view(state: State): View {
    const { found } = state;
    const shown = PAGING.shown(state).map((game) => rowOf(game, start));
    const words = found === games ? text : `${counted(found.length, 'game')} match. \`all\` lists every one again.`;
    return {
      title: 'Guess the move',
      panel: { title, blocks: [textBlock({ text: words, isVerbatim: true })] },
      menu: { rows: [...shown, ...PAGING.moreRow(state), ...others] },
      commands: offered(commands, state),
    };
  }

  return {
    start: () => ({ state: { found: games, page: 0 } }),
    update: (state, event, now, settings) =>
      event.type === 'line'
        ? (runCommand(commands, state, event.text, now, settings) ?? pick(state, event.text))
        : { state },
    view,
  };
}
