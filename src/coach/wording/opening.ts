import { startPosition } from '../../chess/notation/fen.ts';
import { WHITE } from '../../chess/rules/piece.ts';
import { type Step, sanOf } from '../step.ts';
import { sleepers } from '../strategy/features.ts';
import { fileInWords, mover, type Phrases } from './phrase.ts';

/** From any other square, the piece may have been out before. */
const startsOn = ({ before, from }: Step): boolean => startPosition().pieceAt(from) === before.pieceAt(from);

export const OPENING_PHRASES = {
  castles: (say, { men: shield, squares: [rook] }, { man }) =>
    shield.length >= 2
      ? `${say.vary('tucks the king behind its pawns', 'gets the king to shelter')}, with the rook on ${say.square(rook)}`
      : `castles, with the king on ${say.square(man.square)} and the rook on ${say.square(rook)}`,
  'clears-castling': (say, _, step) =>
    `${say.term(`develops ${mover(step)}`, `brings ${mover(step)} out`)} and ${say.vary('clears the way to castle', 'makes room to castle')}`,
  'stops-castling': (say, { steps: [reply] }, { them }) =>
    `gives check, and after ${sanOf(reply)} ${say.side(them)} can no longer castle`,
  develops: (say, { squares }, step) => {
    const develops = say.isSimple
      ? `brings ${mover(step)} out`
      : say.vary(`develops ${mover(step)}`, `brings ${mover(step)} into play`);
    if (squares.length > 0) return `${develops}, ${say.vary('covering', 'with an eye on')} ${say.squares(squares)}`;
    return sleepers(step.after, step.us).length === 0 && startsOn(step)
      ? `${develops}, the last ${say.term('minor piece', 'knight or bishop')} to come out`
      : develops;
  },
  'frees-bishop': (say, { men }) => `${say.vary('opens a path for', 'makes way for')} ${say.men(men)}`,
  fianchetto: (say, { men }, { from }) => `clears ${say.square(from)}, on the long diagonal, for ${say.men(men)}`,
  'connects-rooks': (say, { men }) => say.term(`connects ${say.men(men)}`, `lets ${say.men(men)} guard each other`),
  'knight-first': (say, { squares }, { us }) =>
    `${us === WHITE ? 'brings a knight out before the bishops' : 'develops a knight first'}, covering ${say.squares(squares)}`,
  'chases-queen': (say, { men }) => `gains time by attacking ${say.man(men[0], 'early')}`,
  'takes-centre': (say) => say.vary('takes a share of the centre', 'puts a pawn in the centre'),
  'challenges-centre': (say, { men }) => `${say.vary('challenges', 'strikes at')} ${say.men(men)} in the centre`,
  'supports-centre': (say, { men }) => `${say.vary('supports', 'backs up')} ${say.men(men)} in the centre`,
  'prepares-pawn': (say, { squares }) => `prepares a pawn advance to ${say.squares(squares)}`,
  centralises: (say, _, step) => `brings ${mover(step)} to the centre, on ${say.square(step.to)}`,
  'central-file': (_say, _, { to }) => `brings the rook to the central ${fileInWords(to)}`,
  'eyes-centre': (say, { squares }) => `${say.vary('fights for', 'covers')} ${say.squares(squares)} in the centre`,
} satisfies Phrases;
