/** What is settled before a game starts. */
import { InputError } from '../../chess/errors.ts';
import { startPosition } from '../../chess/notation/fen.ts';
import { pick, type Random, seededRandom } from '../../chess/random.ts';
import { CHESS960_COUNT, chess960Position } from '../../chess/rules/chess960.ts';
import { Game } from '../../chess/rules/game.ts';
import { BLACK, COLORS, WHITE } from '../../chess/rules/piece.ts';
import type { Position } from '../../chess/rules/position.ts';
import { LEVEL_IDS } from '../../engine/levels/levels.ts';
import { makeStrength, parseStrength, RATING_FORM } from '../../engine/levels/strength.ts';
import type { Loader } from '../activity.ts';
import { makeTimeControl, parseTimeControl } from '../clock.ts';
import { newGame } from '../game/open.ts';
import { CHESS960_TAGS } from '../game/record.ts';
import { computerOf, sideOf } from '../library/played-game.ts';
import type { GameResult, PlayedGame, Player } from '../library/records.ts';
import { matchingStrength } from '../rating.ts';
import { DEFAULT_SETTINGS, type Settings } from '../settings.ts';

export const OPPONENTS = ['computer', 'human'] as const;
export const SIDES = ['white', 'black', 'random'] as const;
export const VARIANTS = ['standard', 'chess960'] as const;
export const NO_CLOCK = 'none';
/** The level that follows the player's own rating. */
export const MY_LEVEL = 'mine';
export const LEVEL_FORMS = `${LEVEL_IDS.join(', ')}, 1 to 6, ${RATING_FORM}, or ${MY_LEVEL} to follow your own`;
const ORDINARY_NUMBER = 518;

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

function opponentOf({ opponent, level, engine }: Terms, results: () => readonly GameResult[]): Player {
  if (opponent === 'engine' && engine) return engine;
  if (opponent === 'human') return { kind: 'human' };
  return { kind: 'computer', ...(parseStrength(level) ?? { ...matchingStrength(results()), followsPlayer: true }) };
}

/** Any position of Chess960 but the ordinary one. */
export function shuffled(random: Random): Position {
  const number = Math.floor(random() * (CHESS960_COUNT - 1));
  return chess960Position(number < ORDINARY_NUMBER ? number : number + 1);
}

/** `start` gives a game to play on from, in place of the opening position, and a move that is typed already. */
export function startGame(terms: Terms, start: { game?: Game; move?: string } = {}): Loader {
  return (services) => {
    const random = seededRandom(services.seed());
    const side = terms.color === 'random' ? pick(random, COLORS) : terms.color === 'white' ? WHITE : BLACK;
    const isShuffled = terms.variant === 'chess960';
    const position = isShuffled ? shuffled(random) : startPosition();
    const [you, other] = [{ kind: 'human' } as const, opponentOf(terms, () => services.store.games.results())];
    return newGame({
      game: start.game ?? Game.from(position),
      players: side === WHITE ? [you, other] : [other, you],
      control: parseTimeControl(terms.time),
      tags: isShuffled ? CHESS960_TAGS : {},
      move: start.move,
    })(services);
  };
}
