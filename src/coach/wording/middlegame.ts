import { roleName } from '../../chess/rules/piece.ts';
import { kingOf, sanOf } from '../step.ts';
import { weaknessOf } from '../strategy/features.ts';
import { numberInWords } from './material.ts';
import { fileInWords, mover, type Phrases, weakPawn, wingOf } from './phrase.ts';

export const MIDDLEGAME_PHRASES = {
  'hits-weak-pawn': (say, { men: [pawn] }, { after }) =>
    `${say.vary('takes aim at', 'puts pressure on')} ${weakPawn(say, after, pawn)}`,
  'spoils-pawns': (say, { men: [pawn], steps: [reply] }, { them }) =>
    weaknessOf(reply.after, pawn.square) === 'doubled'
      ? `doubles ${say.whose(them)} pawns on the ${fileInWords(pawn.square)} after ${say.move(reply)}`
      : `leaves ${say.side(them)} an isolated pawn on ${say.square(pawn.square)} after ${sanOf(reply)}`,
  'pawn-break': (say, { men }) => `challenges ${say.men(men)}, to open lines`,
  'links-pawns': (say, { men }) => `${say.vary('shores up', 'backs up')} ${say.men(men)}`,
  outpost: (say, _, step) => {
    const plain = `settles ${mover(step)} on ${say.square(step.to)}, where no pawn can chase it`;
    return say.term(say.vary(`plants ${mover(step)} on the outpost ${say.square(step.to)}`, plain), plain);
  },
  'eyes-outpost': (say, { squares }) =>
    `points the knight at ${say.squares(squares)}, a square that no enemy pawn can guard`,
  'aims-at-king': (say, { squares }, step) =>
    `aims ${mover(step)} at ${say.squares(squares)}, next to ${say.man(kingOf(step.after, step.them))}`,
  'storms-king': (say, _, { after, them }) =>
    `sends a pawn toward ${say.man(kingOf(after, them))}, to break up its cover`,
  'strips-king': (say, { men: [pawn] }, { before, them }) =>
    `strips the pawn on ${say.square(pawn.square)} from in front of ${say.man(kingOf(before, them))}`,
  'drives-king': (say, { squares }, { after, them }) =>
    `drives ${say.man(kingOf(after, them))} out to ${say.squares(squares)}`,
  'makes-luft': (say, { squares }) => `gives the king an escape square on ${say.squares(squares)}`,
  'leaves-open-file': (say, _, { from, to }) =>
    `takes the king off the bare ${fileInWords(from)}, to ${say.square(to)}, behind a pawn`,
  'shelters-king': (say, _, { to }) => `tucks the king away on ${say.square(to)}, further from the centre`,
  'guards-king': (say, { squares }, step) => `brings ${mover(step)} to guard ${say.squares(squares)}, next to its king`,
  activates: (say, { counts: [before, after] }, step) =>
    say.vary(
      `gives ${mover(step)} more room: ${after} squares instead of ${before === 0 ? 'none' : before}`,
      `makes ${mover(step)} more active: from ${say.square(step.to)} it reaches ${numberInWords(after)} squares`,
    ),
  'frees-piece': (say, { men }) => `opens a line for ${say.men(men)}`,
  reroutes: (say, { squares }, step) => `starts ${mover(step)} on its way to ${say.squares(squares)}`,
  'trades-ahead': (say, { men: [victim] }, { us, role }) =>
    `trades ${role === victim.role ? `${roleName(role)}s` : `${roleName(role)} for ${roleName(victim.role)}`}, so that ${say.whose(us)} extra material counts for more`,
  'offers-trade': (say, { men: [rival] }) =>
    `offers to trade off ${say.man(rival)}, as trades suit the side that is ahead`,
  'keeps-pieces': (say, { men: [rival] }) =>
    `avoids a trade with ${say.man(rival)}: the side that is behind needs its pieces`,
  'open-file': (say, _, { to }) =>
    say.term(`takes the open ${fileInWords(to)}`, `puts the rook on the ${fileInWords(to)}, which no pawn blocks`),
  'half-open-file': (say, _, { to }) =>
    say.term(
      `puts the rook on the half-open ${fileInWords(to)}`,
      `puts the rook on the ${fileInWords(to)}, clear of its own pawns`,
    ),
  'doubles-rooks': (say, { men: [partner] }) =>
    `${say.term('doubles the rooks', 'lines both rooks up')} on the ${fileInWords(partner.square)}`,
  'opens-file': (say, { men: [rook] }) => `opens the ${fileInWords(rook.square)} for ${say.man(rook)}`,
  'seventh-rank': (say, { men: rooks }, { us, them }) =>
    `${rooks.length > 1 ? 'brings a second rook to' : 'puts the rook on'} ${us === 0 ? 'the seventh' : 'the second'} rank, deep in ${say.whose(them)} camp`,
  'wins-bishop-pair': (say, { men }, { us }) =>
    `takes ${say.men(men)}, so that only ${say.does(us, 'have', 'has')} both bishops`,
  'gains-space': (say, { squares }, { to }) => `gains space ${wingOf(to)}, covering ${say.squares(squares)}`,
  'covers-squares': (say, { squares }) => `puts ${say.squares(squares)} under a pawn's guard`,
  'keeps-bishop': (say, { men }) => `keeps the bishop from being traded for ${say.men(men)}`,
  'lines-up': (say, { men }, step) => `lines ${mover(step)} up with ${say.men(men)}`,
  'denies-square': (say, { men, squares }) => `keeps ${say.men(men)} out of ${say.squares(squares)}`,
} satisfies Phrases;
