import { textBlock } from '../../app/effects.ts';
import type { Choice, Field, Menu, View } from '../../app/view.ts';
import { fieldsOf } from '../../board/term-fields.ts';
import { bergerRounds } from '../../board/tournament/berger.ts';
import { type Draft, swissRoundsOf } from '../../board/tournament/draft.ts';
import { mostSwissRounds } from '../../board/tournament/swiss.ts';
import { counted } from '../../chess/text.ts';
import { controlInWords, parseTimeControl } from '../../chess/time-control.ts';
import { LEVEL_IDS, LEVELS } from '../../engine/levels/levels.ts';
import { SYSTEM_NAMES, SYSTEMS, type System } from '../../records/tournament.ts';

export interface Setup extends Draft {
  /** The command that the next line is the argument of. */
  readonly asking?: 'add' | 'computer' | 'remove' | 'name';
  /** For drawing lots. */
  readonly seed: number;
}

const SYSTEM_DETAILS: Readonly<Record<System, string>> = {
  'round-robin': 'Everyone plays everyone once.',
  double: 'Everyone plays everyone twice, once with each colour.',
  swiss: 'A few rounds for many players: like scores meet.',
};

const QUESTIONS = {
  add: 'Type a name, or several with commas between, then Enter.',
  name: 'Type a name for the tournament, then Enter.',
  computer: 'Which level?',
  remove: 'Who is to be taken off the list?',
};

export function playersInWords({ entrants }: Draft): string {
  if (entrants.length === 0) return 'No players yet. Enter people and levels like this: `add Anna, Ben, club`.';
  const names = entrants.map(({ name, level }) => (level ? `${name} (computer)` : name));
  return `${counted(entrants.length, 'player')}: ${names.join(names.some((name) => name.includes(',')) ? '; ' : ', ')}.`;
}

export function planInWords(draft: Draft): string {
  const { name, system, entrants, terms } = draft;
  const players = Math.max(2, entrants.length);
  const rounds = system === 'swiss' ? swissRoundsOf(draft) : bergerRounds(players, system === 'double').length;
  const control = parseTimeControl(terms.time);
  const facts = [
    SYSTEM_NAMES[system],
    (entrants.length > 1 || (system === 'swiss' && draft.rounds)) && counted(rounds, 'round'),
    terms.variant === 'chess960' && 'Chess960',
    control && controlInWords(control),
  ];
  return `${name}: ${facts.filter(Boolean).join(', ')}.`;
}

function roundsField(draft: Draft): Field {
  const chosen = swissRoundsOf(draft);
  const length = Math.max(chosen, mostSwissRounds(Math.max(2, draft.entrants.length)));
  const choices = Array.from({ length }, (_, at) => ({ label: String(at + 1), command: `rounds ${at + 1}` }));
  return { label: 'Rounds', choices, selected: chosen - 1 };
}

function mainMenu(draft: Draft): Menu {
  const systems = SYSTEMS.map((system) => ({
    label: SYSTEM_NAMES[system],
    detail: SYSTEM_DETAILS[system],
    command: `system ${system}`,
  }));
  const rows: (Choice | Field | false)[] = [
    { label: 'Add a person', command: 'add' },
    { label: 'Add a computer', command: 'computer' },
    { label: 'Remove a player', command: 'remove' },
    { label: 'Change the name', command: 'name' },
    { label: 'System', choices: systems, selected: SYSTEMS.indexOf(draft.system) },
    draft.system === 'swiss' && roundsField(draft),
    ...fieldsOf(draft.terms).filter(({ choices }) => /^(time|variant) /.test(choices[0].command)),
    { label: 'Start', command: 'start' },
  ];
  return { rows: rows.filter((row) => row !== false), submit: 'start' };
}

function menuOf(state: Setup): Menu | undefined {
  if (state.asking === 'computer') {
    const rows = LEVEL_IDS.map((id) => ({ label: LEVELS[id].name, detail: LEVELS[id].summary, command: `add ${id}` }));
    return { rows };
  }
  if (state.asking === 'remove')
    return { rows: state.entrants.map(({ name }) => ({ label: name, command: `remove ${name}` })) };
  return state.asking ? undefined : mainMenu(state);
}

export function setupBody(state: Setup): Pick<View, 'panel' | 'menu'> {
  const question = state.asking ? [textBlock({ text: QUESTIONS[state.asking], tone: 'hint' })] : [];
  const blocks = [textBlock({ text: `${planInWords(state)}\n${playersInWords(state)}` }), ...question];
  return { panel: { title: 'New tournament', blocks }, menu: menuOf(state) };
}
