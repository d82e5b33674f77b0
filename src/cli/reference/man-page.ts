import { DEFAULT_COMMAND, type Entry } from '../command.ts';
import { DESCRIPTION, VERSION } from '../version.ts';
import { COMMON_FLAGS, flagSummary, flagUsage, PROGRAM, usageOf } from './entries.ts';

const ENVIRONMENT = [
  ['CHESS_COACH_HOME', "The folder for all settings and games. Without it, the platform's usual folders."],
  ['NO_COLOR, FORCE_COLOR', 'Turn colour off, or on.'],
];
const EXIT_STATUS = [
  ['0', 'Success.'],
  ['1', 'The input could not be used, in whole or in part.'],
  ['2', 'A wrong call.'],
];

/** As roff text, with the hyphens and quotes that a shell would accept if they were copied. */
const roff = (text: string): string =>
  text.replaceAll('\\', '\\e').replaceAll('-', '\\-').replaceAll("'", '\\(aq').replace(/^\./, '\\&.');

const definitions = (rows: readonly (readonly string[])[]): string[] =>
  rows.flatMap(([term, meaning]) => ['.TP', `\\fB${roff(term)}\\fR`, roff(meaning)]);

const flagList = (flags: Entry['flags']): string[] =>
  definitions(Object.entries(flags).map(([name, flag]) => [flagUsage(name, flag), flagSummary(flag)]));

function commandSection(entry: Entry): string[] {
  const title = entry.name === DEFAULT_COMMAND ? `${entry.name} (the default)` : entry.name;
  return [
    `.SS ${roff(title)}`,
    roff(entry.summary),
    ...flagList(entry.flags),
    '.PP',
    '.EX',
    ...entry.examples.map(roff),
    '.EE',
  ];
}

export function manPage(entries: readonly Entry[]): string {
  return [
    `.TH ${roff(PROGRAM.toUpperCase())} 6 "" "${roff(PROGRAM)} ${VERSION}"`,
    '.nh',
    '.ad l',
    '.SH NAME',
    `${roff(PROGRAM)} \\- ${roff(DESCRIPTION)}`,
    '.SH SYNOPSIS',
    entries.map((entry) => roff(usageOf(entry))).join('\n.br\n'),
    '.SH COMMANDS',
    'Every command takes these flags. A FILE of \\- is standard input.',
    ...flagList(COMMON_FLAGS),
    ...entries.flatMap(commandSection),
    '.SH ENVIRONMENT',
    ...definitions(ENVIRONMENT),
    '.SH EXIT STATUS',
    ...definitions(EXIT_STATUS),
    '',
  ].join('\n');
}
