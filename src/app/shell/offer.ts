/** The offer to open a pasted position or game. Loaded when there is one. */
import { InputError } from '../../chess/errors.ts';
import { parseFen } from '../../chess/notation/fen.ts';
import { parsePgn } from '../../chess/pgn/read.ts';
import { Game } from '../../chess/rules/game.ts';
import { colorName } from '../../chess/rules/piece.ts';
import { counted } from '../../chess/text.ts';
import { type GameTree, treeOf } from '../../chess/tree/tree.ts';
import { Importer } from '../../records/importer.ts';
import { lengthOf } from '../../records/listing.ts';
import { keptGame } from '../../records/subject.ts';
import type { Effect, Loader } from '../activity.ts';
import { refusal } from '../effects.ts';

export type Offered =
  { readonly kind: 'fen' | 'pgn'; readonly text: string } | { readonly kind: 'moves'; readonly game: Game };

/** Nothing changes until the player says yes to the question. */
export interface Offer {
  readonly question: string;
  readonly onYes: Effect<never>;
  readonly warnings: readonly Effect<never>[];
}

/** Adds the games to the library, and shows the one, or the list of them. */
const openGames =
  (games: readonly GameTree[]): Loader =>
  async (services) => {
    const importer = await Importer.open(services.store, services.date());
    const ids = [...new Set(games.map((game) => importer.keep(game).id))];
    if (ids.length > 1) return { to: 'games', only: ids };
    return { to: 'review', game: keptGame(services.store, ids[0]), ply: games[0].moves.length };
  };

function gamesOffer(games: readonly GameTree[], isAnalysis: boolean, faults: readonly string[] = []): Offer {
  const what =
    games.length > 1 ? `${games.length} pasted games` : `pasted game of ${lengthOf({ plies: games[0].moves.length })}`;
  const more = faults.length > 1 ? ` (and ${counted(faults.length - 1, 'more fault')})` : '';
  return {
    question: `Open the ${what}?`,
    onYes: { type: 'open', activity: isAnalysis ? { to: 'analyse', trees: games } : openGames(games) },
    warnings: faults.length > 0 ? [refusal(`In the paste, ${faults[0]}${more}.`)] : [],
  };
}

function pgnOffer(text: string, isAnalysis: boolean): Offer {
  const entries = parsePgn(text);
  const games = entries.flatMap((entry) => (entry.kind === 'game' ? [entry.game] : []));
  const faults = entries.flatMap((entry) =>
    (entry.kind === 'error' ? [entry.cause] : entry.notes).map(
      (fault) => `game ${entry.number}, line ${entry.line}: ${fault}`,
    ),
  );
  if (games.length === 0) throw new InputError(faults[0] ?? 'there is no game in it');
  return gamesOffer(games, isAnalysis, faults);
}

/** Throws an `InputError` for what can't be read. */
export function offerOf(offered: Offered, isAnalysis = false): Offer {
  if (offered.kind === 'moves') return gamesOffer([treeOf(offered.game)], isAnalysis);
  if (offered.kind === 'pgn') return pgnOffer(offered.text, isAnalysis);
  const position = parseFen(offered.text);
  if (isAnalysis)
    return {
      question: 'Set up the pasted position?',
      onYes: { type: 'lines', texts: [`setup ${offered.text}`] },
      warnings: [],
    };
  return {
    question: `Play ${colorName(position.turn)} from the pasted position?`,
    onYes: { type: 'restart', activity: { to: 'play', from: Game.from(position) } },
    warnings: [],
  };
}
