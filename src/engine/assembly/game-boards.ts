/** A thread's row of boards: the end of the game so far, and then the line being searched. */
import { BOARD_BYTES, Board } from '../../chess/assembly/board';
import { Move, NO_MOVE } from '../../chess/assembly/move';
import { EMPTY } from '../../chess/assembly/piece';
import { MAX_PLY } from './search/value';
import { reserve } from './thread-memory';

/** Enough of the game for every repetition that the fifty-move rule leaves. */
export const GAME_PLIES = 102;

/** Where the first board is copied to. */
let firstBoard = changetype<Board>(0);
/** The position to search or judge. */
export let rootBoard = changetype<Board>(0);

export function setUpBoards(): void {
  // An empty board goes before the first, so that a look at the moves before needs no check.
  firstBoard = reserve<Board>(BOARD_BYTES * (GAME_PLIES + MAX_PLY + 4)).before(-1);
}

export function boardAddress(): usize {
  return changetype<usize>(firstBoard);
}

/** The board that has been copied in starts the game. */
export function startGame(): void {
  rootBoard = firstBoard;
  rootBoard.sincePass = 0;
  rootBoard.lastMove = NO_MOVE;
  rootBoard.lastVictim = EMPTY;
}

/** At most `GAME_PLIES` times. */
export function playInGame(move: Move): void {
  rootBoard = rootBoard.play(move);
}
