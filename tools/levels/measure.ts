/** Measures the levels: `measure.ts PART [LEVEL...]`. docs/levels.md gives the method of each part. */
import { parseArgs } from 'node:util';
import { makePgn } from '../../src/chess/pgn/write.ts';
import { treeOf } from '../../src/chess/tree/tree.ts';
import { LEVEL_IDS } from '../../src/engine/levels/levels.ts';
import { parseStrength, type Strength, strengthName } from '../../src/engine/levels/strength.ts';
import { mateWith } from './endings.ts';
import { errorProfile, ownGames, selfPlay } from './errors.ts';
import { Judge } from './judge.ts';
import { match } from './matches.ts';
import { obviousMisses } from './obvious.ts';
import { agreement, isPastFirstMoves, People, ratingFor } from './people.ts';
import { planKeeping } from './plans.ts';
import { levelPlayer, type Player, RANDOM_PLAYER } from './players.ts';

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string', default: '200' },
    moves: { type: 'string', default: '2000' },
    nodes: { type: 'string', default: '10000' },
    people: { type: 'string' },
    cache: { type: 'string' },
    /** Other seeds and other people than the reported figures have. */
    development: { type: 'boolean', default: false },
  },
});
const games = Number(flags.games);
const moves = Number(flags.moves);
const firstSeed = flags.development ? 1_000_000 : 10_000;
let people: People | undefined;

function readPeople(): People {
  people ??= new People(flags.people, flags.development);
  return people;
}

async function errors(name: string, turns: Parameters<typeof errorProfile>[0]): Promise<string> {
  const judge = new Judge(Number(flags.nodes), flags.cache);
  return `${name}: ${await errorProfile(turns, judge, moves).finally(() => judge.quit())}`;
}

async function pgn(level: Strength): Promise<string> {
  const player = levelPlayer(level);
  let text = '';
  for (let seed = firstSeed; seed < firstSeed + games; seed++) {
    text += makePgn(treeOf(await selfPlay(player, seed), { White: player.name, Black: player.name }));
  }
  return text;
}

/** Against the one that was named before it. */
function ladder(level: Strength): Promise<string> {
  const below = levels[levels.indexOf(level) - 1];
  return match(levelPlayer(level), below ? levelPlayer(below) : RANDOM_PLAYER, games, firstSeed);
}

async function humanMoves(level: Strength): Promise<string> {
  const rating = ratingFor(level);
  const turns = readPeople().turns(rating, moves, isPastFirstMoves);
  return `${turns.length} moves of people near ${rating}: ${await agreement(levelPlayer(level), turns)}`;
}

async function endings(level: Strength): Promise<string> {
  const player = levelPlayer(level);
  return `${await mateWith(player, 'Q', games, firstSeed)}\n${await mateWith(player, 'R', games, firstSeed)}`;
}

async function speed(level: Strength): Promise<string> {
  const player = levelPlayer(level);
  const times: number[] = [];
  const timed: Player = {
    name: player.name,
    async move(game, seed) {
      const before = process.cpuUsage();
      const move = await player.move(game, seed);
      const { user, system } = process.cpuUsage(before);
      times.push((user + system) / 1000);
      return move;
    },
  };
  await match(timed, player, games, firstSeed);
  const mean = times.reduce((sum, time) => sum + time) / times.length;
  return `${player.name}: ${mean.toFixed(1)} ms of CPU a move, ${Math.max(...times).toFixed(0)} ms at most`;
}

const PARTS: Record<string, (level: Strength) => Promise<string>> = {
  errors: (level) => errors(strengthName(level), ownGames(levelPlayer(level), firstSeed)),
  people: (level) => errors(`People near ${ratingFor(level)}`, readPeople().gamesNear(ratingFor(level))),
  obvious: (level) => obviousMisses(levelPlayer(level), readPeople(), ratingFor(level), moves),
  pgn,
  ladder,
  'human-moves': humanMoves,
  endings,
  plans: (level) => planKeeping(levelPlayer(level), games, firstSeed),
  speed,
};

const [part, ...names] = positionals;
const levels = (names.length > 0 ? names : LEVEL_IDS).flatMap((name) => parseStrength(name) ?? []);
if (!Object.hasOwn(PARTS, part) || levels.length < names.length) {
  console.error(`usage: measure.ts ${Object.keys(PARTS).join('|')} [${LEVEL_IDS.join('|')}|RATING]...`);
  process.exit(2);
}
for (const level of levels) console.log(await PARTS[part](level));
