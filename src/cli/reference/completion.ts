/** Completion scripts. They hold the whole table, so pressing Tab never has to start Node. */
import type { Flag } from '../command.ts';
import { DEFAULT_COMMAND, type Entry } from '../command.ts';
import { allFlags, PROGRAM } from './entries.ts';

const namesFile = (usage = ''): boolean => /\b(FILE|PATH|OUT|CSV|PGN)\b/.test(usage);
const valuesOf = ({ choices, suggestions }: Flag): readonly string[] => choices ?? suggestions ?? [];
/** In a command's usage, the words in lower case are typed as they stand. */
const wordsOf = ({ operands = '', suggestions = [] }: Entry): string[] => [
  ...new Set([...(operands.match(/\b[a-z][a-z-]*/g) ?? []), ...suggestions]),
];

function bashCases(entry: Entry): string[] {
  const offer = (words: readonly string[], withFiles: boolean): string =>
    `words='${words.join(' ')}'${withFiles ? ' files=1' : ''} ;;`;
  const flags = Object.entries(allFlags(entry));
  return [
    ...flags
      .filter(([, flag]) => flag.value)
      .map(([name, flag]) => `"${entry.name} --${name} "*) ${offer(valuesOf(flag), namesFile(flag.value))}`),
    `"${entry.name} "*" -"*) ${offer(
      flags.map(([name]) => `--${name}`),
      false,
    )}`,
    `"${entry.name} "*) ${offer(wordsOf(entry), namesFile(entry.operands))}`,
  ];
}

function bash(entries: readonly Entry[]): string {
  return `_chess_coach() {
  local word=\${COMP_WORDS[COMP_CWORD]} command=\${COMP_WORDS[1]} words= files= found
  [[ $command == -* ]] && command=${DEFAULT_COMMAND}
  [[ $COMP_CWORD == 1 && $word != -* ]] && command=
  case "$command \${COMP_WORDS[COMP_CWORD-1]} $word" in
    " "*) words='${entries.map(({ name }) => name).join(' ')}' ;;
    ${entries.flatMap(bashCases).join('\n    ')}
  esac
  COMPREPLY=($(compgen -W "$words" -- "$word"))
  if [[ $files ]]; then
    while IFS= read -r found; do COMPREPLY+=("$found"); done < <(compgen -f -- "$word")
  fi
}
complete -o filenames -F _chess_coach ${PROGRAM}
`;
}

const zshQuoted = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

function zshCase(entry: Entry): string {
  const action = (words: readonly string[], withFiles: boolean): string => {
    if (withFiles && words.length > 0) return `{compadd ${words.join(' ')}; _files}`;
    return withFiles ? '_files' : words.length > 0 ? `(${words.join(' ')})` : ' ';
  };
  const flags = Object.entries(allFlags(entry)).map(([name, flag]) => {
    const value = flag.value ? `:${flag.value}:${action(valuesOf(flag), namesFile(flag.value))}` : '';
    return `--${name}[${flag.summary.replace(/[[\]\\]/g, '\\$&')}]${value}`;
  });
  const operands = entry.operands ? [`*:operand:${action(wordsOf(entry), namesFile(entry.operands))}`] : [];
  return `${entry.name}) _arguments ${[...flags, ...operands].map(zshQuoted).join(' ')} ;;`;
}

function zsh(entries: readonly Entry[]): string {
  return `_chess_coach() {
  local command=${DEFAULT_COMMAND}
  if [[ $words[2] != -* ]]; then
    if (( CURRENT == 2 )); then
      local -a names=(${entries.map(({ name, summary }) => zshQuoted(`${name}:${summary}`)).join(' ')})
      _describe command names
      return
    fi
    command=$words[2]
    shift words
    (( CURRENT-- ))
  fi
  case $command in
    ${entries.map(zshCase).join('\n    ')}
  esac
}
compdef _chess_coach ${PROGRAM}
`;
}

const fishQuoted = (text: string): string => `'${text.replace(/['\\]/g, '\\$&')}'`;

function fishLines(entry: Entry): string[] {
  const when = `-n '__chess_coach_runs ${entry.name}'`;
  const offer = (words: readonly string[], withFiles: boolean): string =>
    `${withFiles ? '-F' : '-f'} -a '${words.join(' ')}'`;
  return [
    `-n 'test (count (commandline -opc)) = 1' -a ${entry.name} -d ${fishQuoted(entry.summary)}`,
    `${when} ${offer(wordsOf(entry), namesFile(entry.operands))}`,
    ...Object.entries(allFlags(entry)).map(([name, flag]) => {
      const value = flag.value ? ` -r ${offer(valuesOf(flag), namesFile(flag.value))}` : '';
      return `${when} -l ${name}${value} -d ${fishQuoted(flag.summary)}`;
    }),
  ].map((line) => `complete -c ${PROGRAM} ${line}`);
}

function fish(entries: readonly Entry[]): string {
  return `function __chess_coach_runs
  set -l words (commandline -opc) ${DEFAULT_COMMAND}
  string match -q -- '-*' $words[2]; and set words[2] ${DEFAULT_COMMAND}
  test $words[2] = $argv[1]
end
${entries.flatMap(fishLines).join('\n')}
`;
}

export const COMPLETIONS: Readonly<Record<string, (entries: readonly Entry[]) => string>> = { bash, zsh, fish };
