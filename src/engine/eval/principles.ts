export type Phase = 'opening' | 'middlegame' | 'endgame';

export interface Principle {
  readonly title: string;
  readonly phase: Phase | 'all';
  readonly idea: string;
}

/** The one list that the computer judges by and the coach teaches. Every feature belongs to one entry. */
export const PRINCIPLES = {
  material: { title: 'Material', phase: 'all', idea: 'Count the pieces: pawn 1, knight 3, bishop 3, rook 5, queen 9.' },
  centre: { title: 'Centre', phase: 'opening', idea: 'Take the centre with pawns, and aim your pieces at it.' },
  development: {
    title: 'Development',
    phase: 'opening',
    idea: 'Bring your knights and bishops out, away from the rim.',
  },
  'knights-first': {
    title: 'Knights first',
    phase: 'opening',
    idea: 'Knights have a natural square; bishops can wait to see where the pawns go.',
  },
  'castle-early': {
    title: 'Castling',
    phase: 'opening',
    idea: 'Castle within ten moves: the king gets cover and the rooks reach the middle.',
  },
  'delay-queen': {
    title: 'Early queen',
    phase: 'opening',
    idea: 'An early queen gets chased, and her chasers develop for free.',
  },
  'same-piece-twice': {
    title: 'Same piece twice',
    phase: 'opening',
    idea: 'While pieces wait at home, move a developed one again only if you must.',
  },
  'pawn-structure': {
    title: 'Pawn structure',
    phase: 'middlegame',
    idea: 'Backward, isolated and doubled pawns are targets: attack theirs, avoid your own.',
  },
  'weak-square': {
    title: 'Weak squares',
    phase: 'middlegame',
    idea: 'A square that no pawn can defend is a home for an enemy piece.',
  },
  'king-safety': {
    title: 'King safety',
    phase: 'middlegame',
    idea: 'Keep pawns in front of your king, and attack a king that has none.',
  },
  'worst-piece': {
    title: 'Piece activity',
    phase: 'middlegame',
    idea: 'Find the piece with least to do, and give it a better home.',
  },
  tactics: { title: 'Threats', phase: 'all', idea: 'Every turn, look at checks, captures and threats for both sides.' },
  'trade-when-ahead': {
    title: 'Trading',
    phase: 'middlegame',
    idea: 'When ahead, swap pieces, queens first. When behind, keep them on.',
  },
  'open-file': { title: 'Open files', phase: 'middlegame', idea: 'Put rooks on files that none of your pawns block.' },
  'seventh-rank': {
    title: 'Seventh rank',
    phase: 'middlegame',
    idea: 'A rook on the seventh rank hits pawns and shuts the king in; two are better still.',
  },
  'bishop-pair': {
    title: 'Bishop pair',
    phase: 'middlegame',
    idea: 'Two bishops cover both colours, and gain as the board opens.',
  },
  space: {
    title: 'Space',
    phase: 'middlegame',
    idea: 'Advanced pawns give your pieces room, and cramp the other side.',
  },
  'active-king': {
    title: 'Active king',
    phase: 'endgame',
    idea: 'Once the queens are off, walk your king to the centre and the pawns.',
  },
  'passed-pawn': { title: 'Passed pawns', phase: 'endgame', idea: 'Push a passed pawn: it ties an enemy piece down.' },
  'rook-behind-passer': {
    title: 'Rook behind the pawn',
    phase: 'endgame',
    idea: 'A rook belongs behind a passed pawn, yours or theirs.',
  },
  'pawn-race': {
    title: 'Pawn race',
    phase: 'endgame',
    idea: 'Count the moves to queen, see who is to move, and whether it queens with check.',
  },
  precision: {
    title: 'Precision',
    phase: 'endgame',
    idea: 'Endings turn on single moves: the opposition, zugzwang, stalemate and drawn material.',
  },
} as const satisfies Record<string, Principle>;

export type PrincipleId = keyof typeof PRINCIPLES;
export const PRINCIPLE_IDS = Object.keys(PRINCIPLES) as PrincipleId[];
