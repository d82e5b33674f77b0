import { LANGUAGE_NAMES, LANGUAGES, parseLanguage } from '../../chess/notation/letters.ts';
import { listInWords } from '../../chess/text.ts';
import { type Settings, THEMES } from '../../records/settings.ts';
import { ACTIONS } from '../actions.ts';
import { notice, refusal } from '../effects.ts';
import { lettersOf } from '../letters.ts';
import type { Field } from '../view.ts';
import type { CommonCommand, Page, Reply } from './page.ts';

interface Switch {
  readonly name: { [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never }[keyof Settings];
  readonly title: string;
  readonly key?: string;
  readonly label?: string;
}

const SWITCHES: readonly Switch[] = [
  { name: 'tips', title: 'Coach tips as I play' },
  { name: 'targets', title: 'Show where a piece can go' },
  { name: 'highlight', title: 'Mark the last move' },
  { name: 'flip', title: 'Turn the board around' },
  { name: 'comments', title: 'Coach comments on each move' },
  { name: 'bar', title: 'Evaluation bar' },
  { ...ACTIONS.fullscreen, title: ACTIONS.fullscreen.summary },
  { ...ACTIONS.sound, title: ACTIONS.sound.summary },
  { name: 'words', title: 'Moves in words' },
  { name: 'blindfold', title: 'Play blindfold' },
];

const changed = (change: Partial<Settings>, text: string): Reply => ({
  effects: [{ type: 'settings', change }, notice(text)],
});

function turn({ name, title }: Switch, wanted: string, settings: Settings): Reply {
  if (!['', 'on', 'off'].includes(wanted)) return { effects: [refusal(`Type ${name} on, or ${name} off.`)] };
  const isOn = wanted === '' ? !settings[name] : wanted === 'on';
  return changed({ [name]: isOn }, `${title}: ${isOn ? 'on' : 'off'}.`);
}

function changeTheme(wanted: string, settings: Settings): Reply {
  const themes: readonly string[] = THEMES;
  const theme = wanted || themes[(themes.indexOf(settings.theme) + 1) % themes.length];
  if (!themes.includes(theme)) return { effects: [refusal(`The themes are ${listInWords(themes)}.`)] };
  return changed({ theme }, `Theme: ${theme}.`);
}

function changeLetters(wanted: string, settings: Settings): Reply {
  const letters = wanted ? parseLanguage(wanted) : lettersOf(settings);
  const choices = listInWords(
    LANGUAGES.map((language) => `\`letters ${language}\``),
    'or',
  );
  if (!letters) return { effects: [refusal(`Type ${choices}.`)] };
  // The list is translated on its way out, like any other.
  const text = `Piece letters: ${LANGUAGE_NAMES[letters]}. King, queen, rook, bishop and knight are K, Q, R, B and N.`;
  return wanted ? changed({ letters }, text) : { effects: [notice(`${text} To change: ${choices}.`)] };
}

function field(label: string, name: string, values: readonly string[], value: string): Field {
  const choices = values.map((choice) => ({ label: choice, command: `${name} ${choice}` }));
  return { label, choices, selected: Math.max(0, values.indexOf(value)) };
}

function settingsPage(settings: Settings): Page {
  const switches = SWITCHES.map(({ name, title }) => field(title, name, ['on', 'off'], settings[name] ? 'on' : 'off'));
  const rows = [
    ...switches,
    field('Theme', 'theme', THEMES, settings.theme),
    field('Piece letters', 'letters', LANGUAGES, settings.letters),
  ];
  return { title: 'Settings', blocks: [], menu: { rows } };
}

export const SETTING_COMMANDS: readonly CommonCommand[] = [
  {
    name: 'settings',
    aliases: ['options'],
    group: 'settings',
    summary: 'Switches and colours',
    run: () => ({ page: (_, settings) => settingsPage(settings) }),
  },
  ...SWITCHES.map(
    (entry): CommonCommand => ({
      name: entry.name,
      argument: '[on|off]',
      group: 'settings',
      summary: entry.title,
      key: entry.key,
      label: entry.label,
      run: (_view, argument, _now, settings) => turn(entry, argument.toLowerCase(), settings),
    }),
  ),
  {
    name: 'theme',
    argument: '[NAME]',
    group: 'settings',
    summary: `Colours: ${THEMES.join(', ')}`,
    run: (_view, argument, _now, settings) => changeTheme(argument.toLowerCase(), settings),
  },
  {
    name: 'letters',
    argument: '[LANG]',
    group: 'settings',
    summary: `Piece letters: ${LANGUAGES.join(', ')}`,
    run: (_view, argument, _now, settings) => changeLetters(argument, settings),
  },
];
