/** What is settled before a game starts. */

import { InputError } from '../chess/errors.ts';
import { CHESS960_TAGS } from '../chess/rules/chess960.ts';
import { makeTimeControl, parseTimeControl } from '../chess/time-control.ts';
import { LEVEL_IDS } from '../engine/levels/levels.ts';
import { makeStrength, parseStrength, RATING_FORM } from '../engine/levels/strength.ts';
import type { PlayedGame, Player } from '../records/games.ts';
import { computerOf, sideOf } from '../records/played-game.ts';
import { DEFAULT_SETTINGS, type Settings } from '../records/settings.ts';

export const OPPONENTS = ['computer', 'human'] as const;
export const SIDES = ['white', 'black', 'random'] as const;
export const VARIANTS = ['standard', 'chess960'] as const;
export const NO_CLOCK = 'none';
/** The level that follows the player's own rating. */
export const MY_LEVEL = 'mine';
export const LEVEL_FORMS = `${LEVEL_IDS.join(', ')}, 1 to 6, ${RATING_FORM}, or ${MY_LEVEL} to follow your own`;

export interface Terms {
  /** `engine` only where there is one. */
  readonly opponent: (typeof OPPONENTS)[number] | 'engine';
  /** A level's id, a rating or `MY_LEVEL`. */
  readonly level: string;
  readonly color: (typeof SIDES)[number];
  /** As it is typed, or `NO_CLOCK`. */
  readonly time: string;
  readonly variant: (typeof VARIANTS)[number];
  readonly engine?: Extract<Player, { kind: 'engine' }>;
}

export type Question = Exclude<keyof Terms, 'engine'>;

const oneOf = <T extends string>(values: readonly T[], word: string): T | undefined =>
  values.find((value) => value === word);

export function readLevel(text: string): string | undefined {
  const strength = parseStrength(text);
  if (strength) return makeStrength(strength);
  return text.trim().toLowerCase() === MY_LEVEL ? MY_LEVEL : undefined;
}

const READERS: { readonly [Name in Question]: (word: string) => Terms[Name] | undefined } = {
  opponent: (word) => oneOf(OPPONENTS, word),
  level: readLevel,
  color: (word) => oneOf(SIDES, word),
  time: (word) => (word === NO_CLOCK || parseTimeControl(word) ? word : undefined),
  variant: (word) => oneOf(VARIANTS, word),
};
export const QUESTIONS = Object.keys(READERS) as Question[];

/** The terms with one answer changed, or undefined if `word` is no answer to that question. */
export function answered(terms: Terms, question: Question, word: string): Terms | undefined {
  if (question === 'opponent' && word === 'engine' && terms.engine) return { ...terms, opponent: word };
  const value = READERS[question](word.toLowerCase());
  return value === undefined
    ? undefined
    : { ...terms, ...(question === 'level' && { opponent: 'computer' }), [question]: value };
}

/** A bare answer such as `club`, `black` or `5+3`. A bare number is a rating if it can be, and else minutes. */
export function answeredBare(terms: Terms, word: string): Terms | undefined {
  if (word === 'swap') return { ...terms, color: terms.color === 'white' ? 'black' : 'white' };
  const questions = /^\d$/.test(word) ? (['time'] as const) : QUESTIONS;
  return questions.map((question) => answered(terms, question, word)).find(Boolean);
}

export function withAnswers(terms: Terms, words: string): Terms {
  return (words.match(/\S+/g) ?? []).reduce((sofar, word) => {
    const next = answeredBare(sofar, word.toLowerCase());
    if (next) return next;
    throw new InputError(`"${word.slice(0, 24)}" is not a level, a colour or a time. Try \`new club black 5+3\`.`);
  }, terms);
}

/** The set-up's last answers. One that a hand has spoilt falls back to the default. */
export function rememberedTerms(settings: Settings): Terms {
  const read = (question: Question): unknown => READERS[question](settings[question]) ?? DEFAULT_SETTINGS[question];
  return Object.fromEntries(QUESTIONS.map((question) => [question, read(question)])) as unknown as Terms;
}

export function termsOf(played: PlayedGame, settings: Settings): Terms {
  const remembered = rememberedTerms(settings);
  const side = sideOf(played);
  const engine = played.players.find((player) => player.kind === 'engine');
  const computer = computerOf(played);
  return {
    opponent: engine ? 'engine' : side === undefined ? 'human' : 'computer',
    level: computer?.followsPlayer ? MY_LEVEL : computer ? makeStrength(computer) : remembered.level,
    color: side === undefined ? remembered.color : SIDES[side],
    time: played.clocks ? makeTimeControl(played.clocks) : NO_CLOCK,
    variant: played.tags.Variant === CHESS960_TAGS.Variant ? 'chess960' : 'standard',
    engine,
  };
}
