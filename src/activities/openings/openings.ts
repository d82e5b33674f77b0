/** The opening trainer's front page: what is due, the player's repertoires, and the book. */

import type { Activity, Effect, Input, Loader, Step, Task } from '../../app/activity.ts';
import { type CommandEntry, type CommandTable, offered, runOrRefuse } from '../../app/commands.ts';
import { refusal, say, textBlock } from '../../app/effects.ts';
import type { Services } from '../../app/services.ts';
import type { Choice, Message, View } from '../../app/view.ts';
import { BOOK_ENTRIES } from '../../book/entries.ts';
import type { BookEntry } from '../../book/opening.ts';
import { InputError } from '../../chess/errors.ts';
import { BLACK, COLORS, type Color, colorName, sideWord, WHITE } from '../../chess/rules/piece.ts';
import { capitalised, counted, printable } from '../../chess/text.ts';
import { checkGames } from '../../records/repertoire-check.ts';
import { repertoirePgn, treesOf } from '../../records/repertoire-edit.ts';
import { dropCards, importRepertoire, titleOf } from '../../records/repertoire-import.ts';
import type { Repertoire } from '../../records/repertoires.ts';
import type { Settings } from '../../records/settings.ts';
import { hasWords, slugOf } from '../../syllabus/names.ts';
import { bookLines, FAMILIES, familyOf } from './lines.ts';
import { departuresReport, gapsReport, mistakesReport } from './reports.ts';
import { openDue, openLines } from './trainer.ts';

interface Stored {
  readonly repertoires: readonly Repertoire[];
  readonly due: number;
}

interface State extends Stored {
  readonly canImport: boolean;
  /** The family whose variations are listed. */
  readonly family?: string;
  /** The openings that a name could mean, and the side that came with it. */
  readonly matches?: { readonly names: readonly string[]; readonly side?: Color };
  /** What became of the last import or deletion. */
  readonly news?: Message;
}

type Event = { readonly type: 'read'; readonly stored: Stored; readonly news?: Message };
type Turn = Step<State, Event>;

const FAULTS_SHOWN = 3;
const MATCHES_SHOWN = 20;

const refuse = (state: State, text: string): Turn => ({ state, effects: [refusal(text)] });
const open = (state: State, activity: Loader): Turn => ({ state, effects: [{ type: 'open', activity }] });

async function storedIn({ store, date }: Services): Promise<Stored> {
  return { repertoires: await store.repertoires.list(), due: await store.openingCards.dueCount(date()) };
}

function storeTask(change?: (services: Services, signal: AbortSignal) => Promise<Message>): Task<Event> {
  return {
    type: 'task',
    id: 'stored',
    async run(services, signal) {
      const news = await change?.(services, signal);
      return { type: 'read', stored: await storedIn(services), news };
    },
  };
}

/** "italian as black" is "italian" and Black. */
function splitSide(text: string): [name: string, side?: Color] {
  const [, name, word] = /^(.*?),?(?: as)? (white|black)$/i.exec(text) ?? [];
  return word ? [name, word.toLowerCase() === 'white' ? WHITE : BLACK] : [text];
}

function askSide(state: State, command: string): Turn {
  const choices = COLORS.map((side) => ({ label: colorName(side), command: `${command} ${sideWord(side)}` }));
  return { state, effects: [{ type: 'ask', question: { text: 'Which side do you play?', choices } }] };
}

function startImport(state: State, argument: string): Turn {
  const [path, side] = splitSide(argument);
  if (path === '' || path === '-') return refuse(state, 'Name a PGN file, as in `import repertoire.pgn white`.');
  if (side === undefined) return askSide(state, `import ${path}`);
  const task = storeTask(async ({ store, openFile }) => {
    const faults: string[] = [];
    const report = (text: string): string => [...faults, text].join('\n');
    try {
      if (!openFile) throw new InputError("a guest can't import files");
      const file = await openFile(path);
      const note = (fault: string): unknown => faults.length < FAULTS_SHOWN && faults.push(fault);
      const { summary, isWhole } = await importRepertoire(store, file, side, { onFault: note });
      return { text: report(summary), tone: isWhole ? 'good' : 'warning', isVerbatim: true };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { text: report(`${capitalised(printable(error.message))}.`), tone: 'bad', isVerbatim: true };
    }
  });
  return { state: { ...state, family: undefined }, effects: [task] };
}

/** By its name, which may be followed by its side. */
function repertoiresNamed({ repertoires }: State, text: string): Repertoire[] {
  const named = (fold: (name: string) => string): Repertoire[] =>
    repertoires.filter(({ name, side }) =>
      [name, `${name} ${sideWord(side)}`, `${name} as ${sideWord(side)}`].map(fold).includes(fold(text)),
    );
  const exact = named(String);
  return exact.length > 0 ? exact : named((name) => name.toLowerCase());
}

function remove(state: State, text: string, isSure: boolean): Turn {
  const found = repertoiresNamed(state, text);
  if (found.length === 0) return refuse(state, `Name one of: ${state.repertoires.map(({ name }) => name).join(', ')}.`);
  if (found.length > 1) return askSide(state, `delete ${text}`);
  const [repertoire] = found;
  if (!isSure) {
    const choices = [
      { label: 'No', command: 'list' },
      { label: 'Yes', command: `delete! ${repertoire.name} ${sideWord(repertoire.side)}` },
    ];
    return {
      state,
      effects: [{ type: 'ask', question: { text: `Delete ${titleOf(repertoire)}, and its schedule?`, choices } }],
    };
  }
  const task = storeTask(async ({ store }) => {
    dropCards(store, repertoire);
    store.repertoires.delete(repertoire);
    return { text: `Deleted ${titleOf(repertoire)}.` };
  });
  return { state, effects: [task] };
}

const entriesOf = (family: string): BookEntry[] => BOOK_ENTRIES.filter((entry) => familyOf(entry) === family);

/** The names of the families, or else of the variations, that `text` could mean. */
function bookNames(text: string, family?: string): string[] {
  const variations = [...new Set(BOOK_ENTRIES.map(({ name }) => name))];
  const tries = [
    [...FAMILIES, ...variations].filter((name) => slugOf(name) === slugOf(text)).slice(0, 1),
    variations.filter((name) => name.startsWith(`${family}:`) && hasWords(name, text)),
    FAMILIES.filter((name) => hasWords(name, text)),
    variations.filter((name) => hasWords(name, text)),
  ];
  const found = tries.find((names) => names.length > 0) ?? [];
  // "Najdorf" means the Najdorf itself, and not one of the lines that are named after it.
  return found.every((name) => name.startsWith(found[0])) ? found.slice(0, 1) : found;
}

/** A family's bare name lists its variations, unless `isToTrain`. */
function choose(before: State, text: string, isToTrain: boolean): Turn {
  const state = { ...before, matches: undefined };
  const own = repertoiresNamed(state, text);
  if (own.length === 1) return open(state, openLines(own[0].name, own[0].lines));
  if (own.length > 1) return askSide(state, `train ${text}`);
  const [words, side] = splitSide(text);
  const names = bookNames(words, state.family);
  const quoted = `"${printable(words.slice(0, 40))}"`;
  if (names.length === 0) return refuse(state, `The book has no opening called ${quoted}.`);
  if (names.length > MATCHES_SHOWN) return refuse(state, `${quoted} fits ${names.length} openings: say more.`);
  if (names.length > 1) return { state: { ...state, matches: { names, side } } };
  const [name] = names;
  const entries = BOOK_ENTRIES.filter(
    (entry) => entry.name === name || [':', ','].some((mark) => entry.name.startsWith(name + mark)),
  );
  if (side === undefined) {
    const isListed = !isToTrain && FAMILIES.includes(name) && entries.length > 1;
    return isListed ? { state: { ...state, family: name, news: undefined } } : askSide(state, `train ${name}`);
  }
  return open(state, openLines(name, bookLines(entries, side)));
}

const list = (state: State): Turn => ({ state: { ...state, family: undefined, matches: undefined } });
const hasRepertoire = ({ repertoires }: State): boolean => repertoires.length > 0;

const reportCommand = (
  name: string,
  summary: string,
  report: Parameters<typeof storeTask>[0],
): CommandEntry<State, Turn> => ({
  name,
  summary,
  label: name,
  when: hasRepertoire,
  unless: 'is for a repertoire, and you have none: `edit` starts one',
  run: (state) => ({
    state: { ...list(state).state, news: { text: 'Looking...', tone: 'quiet' } },
    effects: [storeTask(report)],
  }),
});

function edit(state: State, name: string): Turn {
  const found = name ? repertoiresNamed(state, name) : state.repertoires;
  if (found.length > 1 || (name && found.length === 0))
    return refuse(
      state,
      `Name one of: ${state.repertoires.map((one) => `\`edit ${one.name} ${sideWord(one.side)}\``).join(', ')}.`,
    );
  const [repertoire] = found;
  return open(state, () => ({
    to: 'analyse',
    trees: repertoire ? treesOf(repertoire) : [],
    repertoire: repertoire ?? true,
  }));
}

function exportAll(state: State, path: string): Turn {
  if (!path) return refuse(state, 'Name a file, as in `export repertoire.pgn`.');
  const task = storeTask(async ({ writeFile }) => {
    const written = await writeFile?.(path, state.repertoires.map(repertoirePgn).join(''));
    return { text: [`Wrote ${printable(path)}.`, written?.kept].filter(Boolean).join(' '), isVerbatim: true };
  });
  return { state, effects: [task] };
}

const COMMANDS: CommandTable<State, Turn> = [
  { name: 'review', aliases: ['due'], summary: 'The lines that are due', run: (state) => open(state, openDue()) },
  {
    name: 'train',
    argument: 'NAME [SIDE]',
    summary: 'An opening or a repertoire, as in `train najdorf black`',
    run: (state, name) => (name ? choose(state, name, true) : refuse(state, 'Name it, as in `train najdorf black`.')),
  },
  {
    name: 'import',
    argument: 'FILE [SIDE]',
    summary: 'Read a repertoire from a PGN file with variations',
    label: 'import',
    when: ({ canImport }) => canImport,
    unless: 'is not open to a guest',
    run: startImport,
  },
  {
    name: 'delete',
    argument: 'NAME',
    summary: 'Forget a repertoire',
    when: hasRepertoire,
    unless: 'is for an imported repertoire, and you have none',
    run: (state, name) => remove(state, name, false),
  },
  {
    name: 'delete!',
    argument: 'NAME',
    summary: 'The same, without asking',
    when: hasRepertoire,
    run: (state, name) => remove(state, name, true),
  },
  reportCommand('check', 'Where your games left your repertoire', async ({ store, date }) =>
    departuresReport(await checkGames(store, date())),
  ),
  reportCommand('gaps', "The opponents' moves that have no answer yet", async ({ store, date }) =>
    gapsReport(await checkGames(store, date())),
  ),
  reportCommand('verify', 'Have the coach look for mistakes in your own moves', async ({ store, coach }, signal) =>
    mistakesReport(await store.repertoires.list(), await coach(), signal),
  ),
  { name: 'edit', argument: '[NAME]', summary: 'Build a repertoire on the analysis board', run: edit },
  {
    name: 'export',
    argument: 'FILE',
    summary: 'Write your repertoires as PGN',
    when: (state) => state.canImport && hasRepertoire(state),
    run: exportAll,
  },
  { name: 'list', summary: 'Every opening', run: list },
  {
    name: 'back',
    summary: 'Back to every opening',
    when: ({ family, matches }) => family !== undefined || matches !== undefined,
    run: list,
  },
];

function frontPage({ repertoires, due, canImport, news }: State): Omit<View, 'commands'> {
  const rows: Choice[] = [
    ...(due > 0 ? [{ label: 'Review', detail: `${counted(due, 'line')} due`, command: 'review' }] : []),
    ...repertoires.map(({ name, side, lines }) => ({
      label: name,
      detail: `Your repertoire as ${colorName(side)}, ${counted(lines.length, 'line')}`,
      command: `train ${name} ${sideWord(side)}`,
    })),
    ...FAMILIES.map((name) => ({ label: name, detail: movesOf(rootOf(name)), command: name })),
  ];
  const text = `Pick an opening, or type one with your side: \`najdorf black\`.${canImport ? ' For your own lines: `edit`, or `import FILE`.' : ''}`;
  return { title: 'Openings', panel: { title: 'Openings', blocks: [news ?? { text }].map(textBlock) }, menu: { rows } };
}

/** The entry that bears a family's own name, or else its first. */
const rootOf = (family: string): BookEntry => BOOK_ENTRIES.find(({ name }) => name === family) ?? entriesOf(family)[0];

const movesOf = ({ moves }: BookEntry): string =>
  moves
    .split(' ')
    .map((san, ply) => (ply % 2 === 0 ? `${ply / 2 + 1}. ${san}` : san))
    .join(' ');

function familyPage(family: string): Omit<View, 'commands'> {
  const entries = entriesOf(family);
  const variations = entries.filter(
    ({ name }, index) => name !== family && entries.findIndex((other) => other.name === name) === index,
  );
  const rows = [
    { label: 'All of it', command: `train ${family}` },
    ...variations.map((entry) => ({
      label: entry.name.slice(family.length + 2),
      detail: movesOf(entry),
      command: `train ${entry.name}`,
    })),
  ];
  const idea = entries.find(({ name }) => name === family)?.idea;
  return { title: family, panel: { title: family, blocks: idea ? [textBlock({ text: idea })] : [] }, menu: { rows } };
}

function matchesPage({ names, side }: NonNullable<State['matches']>): Omit<View, 'commands'> {
  const rows = names.map((name) => ({
    label: name,
    command: `train ${name}${side === undefined ? '' : ` ${sideWord(side)}`}`,
    detail: movesOf(BOOK_ENTRIES.find((entry) => entry.name === name) ?? rootOf(name)),
  }));
  return {
    title: 'Openings',
    panel: { title: 'Which opening?', blocks: [textBlock({ text: 'That name fits more than one opening.' })] },
    menu: { rows },
  };
}

function update(state: State, event: Event | Input, now: number, settings: Settings): Turn {
  if (event.type === 'line')
    return runOrRefuse(COMMANDS, state, event.text, now, settings) ?? choose(state, event.text, false);
  if (event.type !== 'read') return { state, effects: event.type === 'resume' ? [storeTask()] : [] };
  const effects: Effect<Event>[] = event.news ? [say(event.news)] : [];
  return { state: { ...state, ...event.stored, news: event.news }, effects };
}

export const openOpenings: Loader = async (services) => {
  const first = { ...(await storedIn(services)), canImport: services.openFile !== undefined };
  const activity: Activity<State, Event> = {
    start: () => ({ state: first }),
    update,
    view: (state) => ({
      ...(state.matches ? matchesPage(state.matches) : state.family ? familyPage(state.family) : frontPage(state)),
      commands: offered(COMMANDS, state),
    }),
  };
  return activity;
};
