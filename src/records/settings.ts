export const THEMES = ['wood', 'green', 'blue', 'contrast'] as const;

/** New to chess, knows the rules, or plays regularly. */
export type Experience = 'new' | 'rules' | 'regular';

/** What is remembered between runs. Each switch is named as the command that turns it. */
export interface Settings {
  readonly tips: boolean;
  readonly comments: boolean;
  readonly targets: boolean;
  readonly highlight: boolean;
  readonly flip: boolean;
  readonly sound: boolean;
  readonly fullscreen: boolean;
  readonly bar: boolean;
  readonly words: boolean;
  readonly blindfold: boolean;
  readonly theme: string;
  /** The language of piece letters, by its code. */
  readonly letters: string;
  /** The answer to the first run's question, an `Experience`. Empty for a player who was never asked. */
  readonly experience: string;
  /** The rating that the player gave with it, or 0. */
  readonly statedRating: number;
  /** How long the day's training is. */
  readonly minutes: number;
  /** The terms of chess that the player has had explained, with spaces between. */
  readonly explained: string;
  /** The command of an outside engine that searches for the analysis board and for reviews, or nothing. */
  readonly analysisEngine: string;
  /** The set-up's last answers, as they are typed. */
  readonly opponent: string;
  readonly level: string;
  readonly color: string;
  readonly time: string;
  readonly variant: string;
}

export const DEFAULT_SETTINGS: Settings = {
  tips: true,
  comments: true,
  targets: true,
  highlight: true,
  flip: false,
  sound: false,
  fullscreen: false,
  bar: true,
  words: false,
  blindfold: false,
  theme: THEMES[0],
  letters: 'en',
  experience: '',
  statedRating: 0,
  minutes: 15,
  explained: '',
  analysisEngine: '',
  opponent: 'computer',
  level: 'casual',
  color: 'white',
  time: 'none',
  variant: 'standard',
};
