import { textBlock, verbatim } from '../../app/effects.ts';
import type { Block, Choice, Menu, View } from '../../app/view.ts';
import { moveListOf, playerLines } from '../../board/board-view.ts';
import { pgnGamesOf } from '../../board/tournament/pgn.ts';
import { crosstableBlocks, standingsBlock, TIE_BREAKS, winnerBlocks } from '../../board/tournament/tables.ts';
import { pairingInWords, resultInWords, stageInWords } from '../../board/tournament/words.ts';
import { colorName, WHITE } from '../../chess/rules/piece.ts';
import { allSlots, isOpen, pairingAt, SYSTEM_NAMES, type Tournament } from '../../records/tournament.ts';
import { type Hall, type Live, openSlots } from './hall-state.ts';
import { errandOf } from './playing.ts';

type Body = Omit<View, 'title' | 'commands'>;

/** Beyond this many, the games are for a file. */
const GAMES_SHOWN = 100;

function pgnBlocks(tournament: Tournament): Block[] {
  const games = pgnGamesOf(tournament);
  if (games.length === 0) return [textBlock({ text: 'No game has a result yet.' })];
  const advice = `To save the games, run \`chess-coach tournament export ${tournament.id} > games.pgn\`.`;
  if (games.length > GAMES_SHOWN) return [textBlock({ text: `${games.length} games are too many to show. ${advice}` })];
  return [textBlock({ text: advice, tone: 'quiet' }), verbatim(games.join('').trimEnd())];
}

export function pageBlocks({ tournament, page }: Hall): Block[] {
  if (page === 'pgn') return pgnBlocks(tournament);
  return [
    ...winnerBlocks(tournament),
    ...(page === 'crosstable' ? crosstableBlocks(tournament) : [standingsBlock(tournament), TIE_BREAKS]),
  ];
}

/** The boards come first, so that their numbers in line mode are their own. */
export function roundMenu(state: Hall): Menu {
  const { tournament, round } = state;
  const { boards, bye } = tournament.rounds[round];
  const games = boards.map((pairing, board) => ({
    label: `Board ${board + 1}`,
    detail: `${pairingInWords(tournament, pairing)}\t${resultInWords(pairing)}`,
    command: `result ${round + 1}.${board + 1}`,
  }));
  const errand = errandOf(state);
  const [people, computers] = [false, true].map((ofComputers) => openSlots(tournament, round, ofComputers).length > 0);
  const isAllComputers = tournament.entrants.every(({ level, isWithdrawn }) => level || isWithdrawn);
  const others: (Choice | false | undefined)[] = [
    errand && { label: errand.label, command: 'play' },
    people && computers && { label: 'Let the computers play', command: 'play computers' },
    errand && isAllComputers && { label: 'Play to the end', command: 'play all' },
    { label: 'Crosstable', command: 'crosstable' },
    !errand && { label: 'New tournament', command: 'new' },
    { label: 'All tournaments', command: 'list' },
  ];
  const sitter = bye === undefined ? '' : `; ${tournament.entrants[bye].name} has the bye`;
  return {
    heading: `Round ${round + 1} of ${tournament.roundCount}${sitter}`,
    rows: [...games, ...others.filter((row) => !!row)],
    initial: games.length,
    submit: errand && 'play',
  };
}

function liveBody(tournament: Tournament, live: Live | undefined): Body {
  const { rounds, roundCount } = tournament;
  const done = allSlots(tournament).filter((slot) => !isOpen(pairingAt(tournament, slot))).length;
  const progress: Block = {
    kind: 'progress',
    heading: 'Games played',
    done,
    total: roundCount * rounds[0].boards.length,
  };
  const panel = { title: 'The computers play', blocks: [progress] };
  if (!live) return { panel };
  const { game, slot } = live;
  const { white, black } = pairingAt(tournament, slot);
  const players = playerLines(game, (color) => ({
    name: tournament.entrants[[white, black][color]].name,
    detail: colorName(color),
  }));
  return {
    board: {
      position: game.position,
      orientation: WHITE,
      lastMove: game.lastMove,
      marks: [],
      isMovable: false,
      players,
    },
    moves: { ...moveListOf(game), tag: `Round ${slot.round + 1}, board ${slot.board + 1}` },
    panel,
  };
}

export function hallBody(state: Hall): Body {
  const { tournament, page, run } = state;
  if (run) return liveBody(tournament, run.live);
  const tag = `${SYSTEM_NAMES[tournament.system]}, ${stageInWords(tournament)}`;
  const panel = { title: tournament.name, tag, blocks: pageBlocks(state) };
  return { panel, menu: page === 'round' ? roundMenu(state) : undefined };
}
