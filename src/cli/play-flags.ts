/** From the flags of `play` to the activity that it opens with. */

import type { Loader, Opener } from '../app/activity.ts';
import type { Services } from '../app/services.ts';
import { LEVEL_FORMS, NO_CLOCK, readLevel, rememberedTerms, SIDES, type Terms } from '../board/terms.ts';
import { InputError, UsageError } from '../chess/errors.ts';
import { parseFen } from '../chess/notation/fen.ts';
import { Game } from '../chess/rules/game.ts';
import { printable } from '../chess/text.ts';
import { parseTimeControl, TIME_FORMS } from '../chess/time-control.ts';
import { mainLine } from '../chess/tree/tree.ts';
import type { ReadFlags } from './read-flags.ts';

type Described = Partial<Record<'level' | 'color' | 'opponent' | 'time' | 'fen' | 'pgn' | 'engine', string>>;

export interface PlayFlags extends Described, ReadFlags {
  readonly chess960?: boolean;
  readonly new?: boolean;
  readonly guest?: boolean;
}

function check({ level, time, fen, pgn, engine, opponent, guest }: PlayFlags): void {
  if (level && !readLevel(level)) {
    throw new UsageError(`--level is one of ${LEVEL_FORMS}, not "${level}"`);
  }
  if (time && time !== NO_CLOCK && !parseTimeControl(time))
    throw new UsageError(`--time is ${TIME_FORMS}, not "${time}"`);
  if (fen && pgn) throw new UsageError('give --fen or --pgn, not both');
  if (engine && opponent === 'human') throw new UsageError('give --engine or --opponent human, not both');
  if (guest && (pgn || engine)) throw new UsageError(`a guest can't use --${pgn ? 'pgn' : 'engine'}`);
}

async function firstGameIn(path: string, flags: ReadFlags): Promise<Game> {
  const [{ openInput }, { readPgn }] = await Promise.all([import('./input.ts'), import('../chess/pgn/read.ts')]);
  const { name, chunks, options } = await openInput(path, flags);
  for await (const entry of readPgn(chunks, options)) {
    const where = `${name}, game ${entry.number}, line ${entry.line}`;
    if (entry.kind === 'error') throw new InputError(`${where}: ${entry.cause}`);
    for (const note of entry.notes) console.error(printable(`chess-coach: ${where}: ${note}`));
    return mainLine(entry.game);
  }
  throw new InputError(`there is no game in ${name}`);
}

/** Started here, so that one that does not work is refused before the unfinished game is put aside. */
async function engineAt(command: string, services: Services): Promise<Terms['engine']> {
  const path = (await import('../engine/uci/engine-command.ts')).withFullPaths(command);
  const engine = await services.outsideEngine(path);
  await engine.start();
  return { kind: 'engine', name: engine.name, path };
}

/** What the flags leave open is as it was last set up; from a given position, the player has the move. */
async function describedGame(flags: PlayFlags, services: Services): Promise<Opener> {
  const remembered = rememberedTerms(services.store.settings.read());
  const game = flags.fen ? Game.from(parseFen(flags.fen)) : flags.pgn ? await firstGameIn(flags.pgn, flags) : undefined;
  const engine = flags.engine ? await engineAt(flags.engine, services) : undefined;
  const opponent = flags.opponent ?? (flags.level || flags.color ? 'computer' : remembered.opponent);
  const terms: Terms = {
    opponent: engine ? 'engine' : (opponent as Terms['opponent']),
    level: readLevel(flags.level ?? '') ?? remembered.level,
    color: (flags.color as Terms['color']) ?? (game ? SIDES[game.position.turn] : remembered.color),
    time: flags.time ?? remembered.time,
    variant: flags.chess960 ? 'chess960' : 'standard',
    engine,
  };
  return { to: 'play', terms, game };
}

export function firstActivity(flags: PlayFlags): Loader {
  check(flags);
  const { level, color, opponent, time, fen, pgn, engine, chess960 } = flags;
  return async (services) => {
    if (level || color || opponent || time || fen || pgn || engine || chess960) return describedGame(flags, services);
    const unfinished = flags.new ? undefined : services.store.games.unfinished();
    if (unfinished) return { to: 'play', resume: unfinished };
    if (flags.new || services.isPiped) return { to: 'setup', terms: rememberedTerms(services.store.settings.read()) };
    return { to: 'home', isFirstRun: services.store.isNew };
  };
}
