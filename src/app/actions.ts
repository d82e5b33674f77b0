/**
 * The commands that more than one screen has, and every key. An activity adds what the command does there, as in
 * `{ ...ACTIONS.hint, run }`, so that it has the same words, key and group everywhere.
 */
import type { NamedCommand } from './commands.ts';

export const ACTIONS = {
  hint: { name: 'hint', group: 'coach', summary: 'The idea, then the piece, then the move', key: 'H', label: 'hint' },
  why: { name: 'why', aliases: ['why?'], group: 'coach', summary: 'More on the last move' },
  threat: { name: 'threat', aliases: ['threats'], group: 'coach', summary: 'What the other side threatens' },
  plan: { name: 'plan', group: 'coach', summary: 'What to aim for, and how to start' },
  eval: { name: 'eval', group: 'coach', summary: 'Who stands better, and why' },
  whatIf: {
    name: 'what if',
    aliases: ['whatif', 'try'],
    argument: 'MOVE',
    group: 'coach',
    summary: 'Hear about a move or a line without playing it',
  },
  lesson: { name: 'lesson', group: 'coach', summary: 'The lesson on what the coach names', key: 'L', label: 'lesson' },
  moment: { name: 'moment', group: 'step', summary: 'Jump to the next key moment', key: 'J', label: 'moment' },

  undo: {
    name: 'undo',
    aliases: ['take back', 'takeback'],
    group: 'game',
    summary: 'Take back your last move',
    key: 'U',
    label: 'take back',
  },
  new: { name: 'new', aliases: ['new game'], group: 'game', summary: 'Start a new game', key: 'N', label: 'new game' },
  playFromHere: {
    name: 'play',
    aliases: ['play on', 'play from here'],
    group: 'game',
    summary: 'Play from this position against the computer',
  },
  pgn: { name: 'pgn', group: 'board', summary: 'The game as PGN' },

  previous: {
    name: 'previous',
    aliases: ['prev', '<'],
    group: 'step',
    summary: 'Step back a move',
    key: 'left',
    otherKey: 'pageup',
    label: 'previous',
  },
  next: {
    name: 'next',
    aliases: ['forward', '>'],
    group: 'step',
    summary: 'Step forward a move',
    key: 'right',
    otherKey: 'pagedown',
    label: 'next',
  },
  first: { name: 'first', aliases: ['start'], group: 'step', summary: 'Go to the start', key: 'home' },
  latest: { name: 'latest', aliases: ['end'], group: 'step', summary: 'Go to the last move', key: 'end' },
  variation: {
    name: 'variation',
    argument: '[N]',
    group: 'step',
    summary: 'Enter a variation on this move',
    key: 'V',
    label: 'variation',
  },

  analyse: {
    name: 'analyse',
    aliases: ['analyze'],
    group: 'go',
    summary: 'Open this position on the analysis board',
    key: 'A',
    label: 'analyse',
  },
  back: { name: 'back', group: 'go', summary: 'Go back', label: 'back' },
  help: { name: 'help', group: 'help', summary: 'Commands and keys', key: '?', label: 'help' },
  fullscreen: { name: 'fullscreen', group: 'settings', summary: 'Full-screen board', key: 'F', label: 'full screen' },
  sound: { name: 'sound', group: 'settings', summary: 'Sound', key: 'M', label: 'sound' },
} as const satisfies Record<string, NamedCommand>;
