/** Checks the coach's public output with chessops, so that none of our own rules vouch for it. */
import { Chess, type NormalMove, parseSquare, ROLES, type Role } from 'chessops';
import { parseFen } from 'chessops/fen';
import { parseSan } from 'chessops/san';
import type { ExplanationJson, ReasonJson } from '../../src/coach/json.ts';

const POINTS: Record<Role, number> = { pawn: 1, knight: 3, bishop: 3, rook: 5, queen: 9, king: 0 };
const CAPTURE_PLIES = 4;

function lead({ board }: Chess, color: 'white' | 'black'): number {
  const count = (role: Role): number => 2 * board.pieces(color, role).size() - board[role].size();
  return ROLES.reduce((sum, role) => sum + POINTS[role] * count(role), 0);
}

function played(position: Chess, move: NormalMove): Chess {
  const next = position.clone();
  next.play(move);
  return next;
}

/** What the side to move gains by taking on one square, if both sides go on taking there while it pays. */
function gainOn(position: Chess, to: number, plies = CAPTURE_PLIES * 2): number {
  const victim = position.board.get(to);
  if (!victim || victim.color === position.turn || plies === 0) return 0;
  const takers = [...position.allDests()].filter(([, dests]) => dests.has(to));
  return Math.max(
    0,
    ...takers.map(([from]) => POINTS[victim.role] - gainOn(played(position, { from, to }), to, plies - 1)),
  );
}

function replay(fen: string, line: readonly string[]): Chess[] | undefined {
  const positions = [Chess.fromSetup(parseFen(fen).unwrap()).unwrap()];
  for (const san of line) {
    const position = positions[positions.length - 1];
    const move = parseSan(position, san);
    if (!move) return undefined;
    positions.push(played(position, move as NormalMove));
  }
  return positions;
}

function faultIn(
  { fen, move, best }: ExplanationJson,
  { about, line, material, mate, kind }: ReasonJson,
): string | undefined {
  const positions = replay(fen, line);
  if (!positions) return 'its line is not legal';
  if (line[0] !== (about === 'better' ? best.move : move)) return 'its line starts with the wrong move';
  const [start, end] = [positions[0], positions[line.length]];
  if (kind === 'stalemate' && !end.isStalemate()) return 'its line does not end in stalemate';
  if (mate !== undefined) {
    return end.isCheckmate() && line.length === (mate > 0 ? 2 * mate - 1 : -2 * mate)
      ? undefined
      : 'it is not that mate';
  }
  if (material === undefined) return undefined;
  if (lead(end, start.turn) - lead(start, start.turn) !== material) return 'the material count is wrong';
  const isQuiet = !end.isCheck() && [...end.board.occupied].every((square) => gainOn(end, square) === 0);
  return isQuiet ? undefined : 'its line does not end quietly';
}

/** The first piece that `text` puts on a square where it stands at no point of any of the lines. */
export function misplacedPiece(fen: string, lines: readonly (readonly string[])[], text: string): string | undefined {
  const boards = lines.flatMap((line) => replay(fen, line) ?? []).map(({ board }) => board);
  const mentions = [...text.matchAll(/(?<!(?:for|to) an? )\b(pawn|knight|bishop|rook|queen) on ([a-h][1-8])/g)];
  return mentions.find(([, role, name]) =>
    boards.every((board) => board.getRole(parseSquare(name) ?? 0) !== role),
  )?.[0];
}

/** What is false in an explanation. */
export function faultsIn(json: ExplanationJson): string[] {
  const lines = [json.best.line, [json.move], ...json.reasons.map(({ line }) => line)];
  const faults = json.reasons.flatMap((reason) => {
    const misplaced = misplacedPiece(json.fen, lines, reason.text);
    const fault = faultIn(json, reason) ?? (misplaced && `there is no ${misplaced}`);
    return fault ? [`${fault}: ${reason.text}`] : [];
  });
  return replay(json.fen, json.best.line) ? faults : [...faults, 'the best line is not legal'];
}
