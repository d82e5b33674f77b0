import { InputError } from '../chess/errors.ts';
import { listInWords, printable } from '../chess/text.ts';
import { LEVELS } from '../engine/levels/levels.ts';
import type { GameSummary } from './games.ts';
import { dateOf, resultInWords, scoreOf } from './listing.ts';

type Test = (game: GameSummary, word: string) => boolean;

/** Without case, accents or apostrophes, so that `grunfeld` finds Grünfeld. */
const folded = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase();

const within =
  (texts: (game: GameSummary) => (string | undefined)[]): Test =>
  (game, word) =>
    texts(game).some((text) => text !== undefined && folded(text).includes(word));

const RESULT_WORDS: Readonly<Record<string, number>> = { win: 1, wins: 1, loss: 0, losses: 0 };

function hasResult(game: GameSummary, word: string): boolean {
  if (Object.hasOwn(RESULT_WORDS, word)) return scoreOf(game) === RESULT_WORDS[word];
  const names = [game.result, resultInWords(game), ...(game.result === '1/2-1/2' ? ['drawn', 'draws', '1/2'] : [])];
  return names.includes(word);
}

const isResultWord = (word: string): boolean =>
  /^(1-0|0-1|1\/2(-1\/2)?|\*|won|wins?|lost|loss(es)?|draw[ns]?|unfinished)$/.test(word);

const FIELDS: Readonly<Record<string, Test>> = {
  player: within(({ tags, level }) => [tags.White, tags.Black, level && LEVELS[level].name]),
  white: within(({ tags }) => [tags.White]),
  black: within(({ tags }) => [tags.Black]),
  opening: within(({ opening, tags }) => [
    opening?.name,
    opening?.eco,
    tags.Opening,
    tags.Variation,
    tags.ECO,
    tags.ECOUrl,
  ]),
  event: within(({ tags }) => [tags.Event]),
  date: ({ tags }, word) => dateOf(tags).startsWith(word.replace(/[./]/g, '-')),
  result: hasResult,
};

export const SEARCH_HELP =
  'Search by player, opening, event, date, result, moves or FEN: `sicilian lost`, `white:anna 2024`, `1. e4 c5`.';

function testFor(term: string): (game: GameSummary) => boolean {
  const [, field, word] = /^(?:([a-z]+):(?=.))?(.*)$/.exec(term) ?? [];
  if (field && !Object.hasOwn(FIELDS, field)) {
    throw new InputError(
      `There is no "${printable(field)}:" to search by. There are ${listInWords(Object.keys(FIELDS))}.`,
    );
  }
  if (field) return (game) => FIELDS[field](game, word);
  if (isResultWord(word)) return (game) => hasResult(game, word);
  return (game) => game.id === word || Object.values(FIELDS).some((test) => test(game, word));
}

/** The games that match every word of `query`. A word such as `white:anna` looks in one place only. */
export function searchGames(games: readonly GameSummary[], query: string): GameSummary[] {
  const tests = (folded(query).match(/\S+/g) ?? []).map(testFor);
  return games.filter((game) => tests.every((test) => test(game)));
}
