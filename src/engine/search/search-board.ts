import { Board } from '../../chess/rules/board.ts';

/** The one board that a thread searches on. The build gives the functions that are called with it a faster copy. */
export const SEARCH_BOARD = new Board();

// Asking a small array for its buffer moves it out of the heap, to an address that V8 can compile in.
for (const array of [SEARCH_BOARD.squares, SEARCH_BOARD.counts, SEARCH_BOARD.kings]) void array.buffer;
