/** The coach's evidence as arrows and coloured squares. */
import type { Shape, ShapeRole } from '../app/view.ts';
import { fromSquare, landingSquare, type Move } from '../chess/rules/move.ts';
import { type Color, colorOf, EMPTY, KING, opposite, roleOf } from '../chess/rules/piece.ts';
import type { Position } from '../chess/rules/position.ts';
import type { Square } from '../chess/rules/square.ts';
import type { Drawing } from '../chess/tree/comments.ts';
import type { Explanation, Remark } from '../coach/explanation.ts';

export const arrowFor = (move: Move, role: ShapeRole): Shape => ({
  role,
  from: fromSquare(move),
  to: landingSquare(move),
});

/** A piece that is named and attacked is in danger if it is `you`rs, and a target if not. The rest are key squares. */
function piecesNamed(squares: readonly Square[], position: Position, you: Color, threat?: Move): Shape[] {
  const after = threat !== undefined && position.isLegal(threat) ? position.play(threat) : position;
  return squares.flatMap((from): Shape[] => {
    const piece = position.pieceAt(from);
    if (piece === EMPTY || roleOf(piece) === KING || (threat !== undefined && from === fromSquare(threat))) return [];
    const isAttacked = [position, after].some((one) => one.attackersOf(from, opposite(colorOf(piece))).length > 0);
    return isAttacked ? [{ role: colorOf(piece) === you ? 'danger' : 'target', from }] : [];
  });
}

/** For words about `position`, spoken to `you`. */
export function remarkShapes(
  { squares, advises, warnsOf }: Omit<Remark, 'text'>,
  position: Position,
  you = position.turn,
): Shape[] {
  const named = squares.filter((square) => advises === undefined || square !== fromSquare(advises));
  return [
    ...piecesNamed(named, warnsOf === undefined ? position : (position.pass() ?? position), you, warnsOf),
    ...(advises === undefined ? [] : [arrowFor(advises, 'suggestion')]),
    ...(warnsOf === undefined ? [] : [arrowFor(warnsOf, 'danger')]),
  ];
}

/** `shown` is the position on the board: the one after the move, or one where the game has gone on a little. */
export function moveShapes(
  { position, move, reasons, squares, best }: Explanation,
  shown: Position,
  showsBest = false,
): Shape[] {
  const [reason] = reasons;
  const reply = reason?.about === 'reply' ? reason.line[1] : undefined;
  // The reply has an arrow for as long as its piece stands ready to make it.
  const isPending = reply !== undefined && shown.pieceAt(fromSquare(reply)) === position.pieceAt(fromSquare(reply));
  const mover = landingSquare(move);
  const pieces = piecesNamed(squares, shown, position.turn, isPending ? reply : undefined).filter(
    ({ role }) => (role === 'danger') === (reason?.about === 'reply'),
  );
  const isStillThere = shown.pieceAt(mover) === position.play(move).pieceAt(mover);
  const attacks = reason?.about === 'move' && isStillThere ? shown.attacksFrom(mover) : [];
  return [
    ...pieces,
    ...pieces
      .filter(({ from }) => attacks.includes(from))
      .map(({ from }): Shape => ({ role: 'target', from: mover, to: from })),
    ...(isPending ? [arrowFor(reply, 'danger')] : []),
    ...(showsBest || reason?.about === 'better' ? [arrowFor(best.moves[0], 'suggestion')] : []),
  ];
}

const ROLES: Readonly<Record<Drawing['colour'], ShapeRole>> = { G: 'suggestion', R: 'danger', Y: 'target', B: 'key' };

/** What a file's author has drawn. */
export const drawnShapes = (drawings: readonly Drawing[]): Shape[] =>
  drawings.map(({ colour, from, to }) => ({ role: ROLES[colour], from, to }));
