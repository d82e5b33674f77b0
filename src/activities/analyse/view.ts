import { textBlock } from '../../app/effects.ts';
import type { Block, BoardView, Panel, Shape, View } from '../../app/view.ts';
import { moveListAt, playerLines } from '../../board/board-view.ts';
import { arrowFor, drawnShapes, remarkShapes } from '../../board/shapes.ts';
import { openingOf } from '../../book/book.ts';
import { outcomeInWords, outcomeOf } from '../../chess/rules/outcome.ts';
import { colorName } from '../../chess/rules/piece.ts';
import { commentsAt, drawingsIn } from '../../chess/tree/comments.ts';
import { whiteChances } from '../../coach/review/review.ts';
import { shownName } from '../../records/listing.ts';
import { commentMessages } from './change.ts';
import { engineMessages } from './engine-panel.ts';
import { explorerBlocks } from './explorer-panel.ts';
import { type AnalysisState, type EngineLines, placeOf, shownGame } from './state.ts';
import { listMenu, titleOf } from './studies.ts';

const linesOf = ({ engine }: AnalysisState): EngineLines | undefined =>
  engine && 'lines' in engine ? engine : undefined;

/** What is drawn by hand stands alone. Where nothing is, the engine's move has an arrow. */
function shapesOf(state: AnalysisState): Shape[] {
  if (state.aside) return remarkShapes(state.aside, shownGame(state).position);
  const drawn = drawnShapes(drawingsIn(commentsAt(placeOf(state))));
  const best = linesOf(state)?.lines[0]?.moves[0];
  return drawn.length > 0 || best === undefined || state.source ? drawn : [arrowFor(best, 'suggestion')];
}

function boardOf(state: AnalysisState): BoardView {
  const [place, game] = [placeOf(state), shownGame(state)];
  const { position } = game;
  const tags = Object.fromEntries(place.tree.tags);
  const score = linesOf(state)?.lines[0]?.score;
  return {
    position,
    place,
    orientation: state.orientation,
    lastMove: game.lastMove,
    marks: state.aside?.squares ?? [],
    shapes: shapesOf(state),
    isMovable: position.legalMoves().length > 0,
    players: playerLines(game, (color) => {
      const name = shownName(tags, color);
      return {
        name,
        detail: [name !== colorName(color) && colorName(color), position.turn === color && 'to move']
          .filter(Boolean)
          .join(', '),
      };
    }),
    chances: score && whiteChances(score, position.turn),
  };
}

function panelOf(state: AnalysisState): Panel {
  const { aside, source, explored, indexing, isEngineOff } = state;
  const game = shownGame(state);
  if (aside) return { title: 'Coach', blocks: [textBlock(aside)] };
  if (indexing !== undefined)
    return { title: 'Explorer', blocks: [{ kind: 'progress', heading: 'Indexing', done: indexing, total: 1 }] };
  const comments = commentMessages(placeOf(state)).map(textBlock);
  if (source)
    return {
      title: 'Explorer',
      blocks: [...comments, ...(explored ? explorerBlocks(game.position, source, explored, true) : [])],
    };
  const outcome = game.position.legalMoves().length === 0 ? outcomeOf(game) : undefined;
  const status = outcome
    ? `${outcomeInWords(outcome)}.`
    : isEngineOff && !state.engine && 'The engine is off: `engine on`.';
  const blocks: Block[] = status
    ? [textBlock({ text: status, tone: 'quiet' })]
    : engineMessages(game.position, state.engine).map(textBlock);
  const lines = linesOf(state);
  return { title: lines?.engine ?? 'Engine', tag: lines && `depth ${lines.depth}`, blocks: [...comments, ...blocks] };
}

export function analysisView(state: AnalysisState): Omit<View, 'commands'> {
  const { study, list } = state;
  const { chapters, chapter } = study;
  const title = `Analysis: ${titleOf(chapters[chapter])}`;
  const board = boardOf(state);
  if (list)
    return {
      title,
      board,
      panel: { title: list === 'chapters' ? 'Chapters' : 'Studies', blocks: [] },
      menu: listMenu(state),
    };
  const tag =
    chapters.length > 1
      ? `${chapter + 1} of ${chapters.length}: ${titleOf(chapters[chapter])}`
      : openingOf(shownGame(state))?.name;
  return { title, isAnalysis: true, board, moves: { ...moveListAt(placeOf(state)), tag }, panel: panelOf(state) };
}
