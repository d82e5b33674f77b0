/** What is said of a try, a hint and a solution. Until a puzzle is over, nothing here may name its move. */

import { refutationOf } from '../../board/exercise/advice.ts';
import type { Context } from '../../board/exercise/exercise.ts';
import { isSolution } from '../../board/verdicts.ts';
import type { Move } from '../../chess/rules/move.ts';
import { colorName, KING } from '../../chess/rules/piece.ts';
import type { Position } from '../../chess/rules/position.ts';
import { clampedCp, type Score } from '../../chess/score.ts';
import type { Asking } from '../../coach/coach.ts';
import type { Explanation, Reason, Remark } from '../../coach/explanation.ts';
import { IDEAS } from '../../coach/ideas/kinds.ts';
import { isError, isMated, isMating } from '../../coach/judge.ts';
import { ideaOf } from '../../coach/kinds.ts';
import { type Step, sanOf, stepOf, stepsOf } from '../../coach/step.ts';
import { isWin } from '../../coach/verify/tactic.ts';
import { reasonsOf } from '../../coach/wording/claims.ts';
import { Narrator } from '../../coach/wording/narrator.ts';
import { dangerOf, defenceOf } from './defence.ts';
import type { Puzzle } from './puzzle.ts';
import { tacticOf } from './tactic.ts';

const WINNING_CP = 250;
const BETTER_CP = 90;

export function endsInMate({ game, solution }: Puzzle): boolean {
  return stepsOf(game.position, solution)[solution.length - 1].after.isCheckmate();
}

/** Whether a move other than the puzzle's is right too: any forced mate or, if there is no mate, as large a win. */
export function isAsGood(puzzle: Puzzle, explanation: Explanation): boolean {
  if (isMating(explanation.score)) return true;
  // Stockfish has found that every other move loses, which a shorter search may not see.
  if (puzzle.danger) return false;
  if (endsInMate(puzzle) || isMating(explanation.best.score)) return false;
  return isSolution(explanation) && clampedCp(explanation.score) >= WINNING_CP;
}

function standingInWords(score: Score): string {
  const cp = clampedCp(score);
  if (isMated(score)) return 'it is you who get mated';
  if (cp >= WINNING_CP) return 'although you stay well ahead, there was more to be had';
  if (cp >= BETTER_CP) return 'you are only somewhat better';
  if (cp > -BETTER_CP) return 'the game is about level';
  return cp > -WINNING_CP ? 'you stand worse' : 'you are losing';
}

/** How the reply meets a try that neither wins nor loses anything. */
function answerInWords(say: Narrator, tried: Step, reply: Step): string {
  const [move, answer] = [sanOf(tried), say.move(reply)];
  const isTaken = reply.victim?.square === tried.to;
  if (tried.after.isCheck()) {
    const checker = reply.victim && tried.after.checkers().includes(reply.victim.square) ? reply.victim : undefined;
    const way = checker ? `takes ${say.man(checker)}` : reply.role === KING ? 'steps out of it' : 'blocks it';
    return `${move} is only a check: ${answer} ${way}`;
  }
  if (isTaken) return `${move} is met by ${answer}, which takes ${tried.victim ? 'back' : say.man(tried.man)}`;
  const taking = tried.victim ? `takes ${say.man(tried.victim)}, but ` : '';
  return `${move} ${taking}gives ${colorName(reply.us)} time for ${answer}`;
}

/** Why a try fails, and the line that shows it. The line stops short of `wanted`, should that come later in it. */
export function faultOf(
  explanation: Explanation,
  wanted: Move,
  isDefence = false,
): Remark & { readonly line: readonly Move[] } {
  const { position, score } = explanation;
  const standing = isDefence && !isMated(score) ? 'your position does not hold' : standingInWords(score);
  const { line, reasons } = refutationOf(explanation, wanted);
  const reason = reasons.find(({ material, mate }) => (material ?? mate) !== undefined);
  if (reason) return { text: reason.text, squares: reason.squares, line };
  const say = new Narrator({ you: position.turn }, position);
  const [tried, reply] = stepsOf(position, line);
  if (reply) return { ...say.remark(`${answerInWords(say, tried, reply)}, and ${standing}.`), line };
  const end = tried.after.isStalemate() ? `${sanOf(tried)} is stalemate, a draw.` : undefined;
  return { text: end ?? `After ${sanOf(tried)}, ${standing}.`, squares: [], line };
}

/** The coach's words for the puzzle's own line. */
function storyOf(puzzle: Puzzle, asking: Asking): Reason | undefined {
  const tactic = tacticOf(puzzle);
  if (!tactic) return undefined;
  const reasons = reasonsOf(
    { type: 'tactic', about: 'move', tactic, size: 0, steps: tactic.steps.slice(0, 1) },
    tactic.steps[0],
    asking,
  );
  // A mate's main sentence gives only the line, so the motif that starts it is worth a second.
  const means = isWin(tactic) ? undefined : reasons.find(({ text }) => text !== reasons[0].text);
  const told = means ? [reasons[0], means] : [reasons[0]];
  return {
    ...reasons[0],
    text: told.map(({ text }) => text).join(' '),
    squares: told.flatMap(({ squares }) => squares),
  };
}

/** Why the solution works. The coach's own search speaks first, so that a puzzle and `explain` give one reason. */
export async function meritOf(puzzle: Puzzle, context: Context): Promise<Remark> {
  if (puzzle.danger) return defenceOf(puzzle, context);
  const story = storyOf(puzzle, context);
  const { text, squares, verdict, reasons } = await context.explain(puzzle.game, puzzle.solution[0]);
  const proof = reasons.find(({ about, material, mate }) => about === 'move' && (material ?? mate) !== undefined);
  const isNamed = !isError(verdict) && reasons[0] !== undefined && reasons[0].kind in IDEAS;
  if (isNamed) return { text, squares };
  // Stockfish has confirmed the line, so it stands even if the coach's shorter search misses its point.
  if (story && puzzle.isConfirmed && (isError(verdict) || !proof)) return story;
  if (isError(verdict)) return { text: "The coach's own search does not confirm this line.", squares: [] };
  // Where both lines win the same in the same way, speak of the defence that the player has just seen.
  if (story && proof?.kind === story.kind && proof.mate === story.mate && proof.material === story.material)
    return story;
  return proof || !story ? { text, squares } : { ...story, text: `If the replies are the file's, ${story.text}` };
}

/** The first hint. `position` stands before the solution's `ply`. */
export function ideaAt(puzzle: Puzzle, ply: number, position: Position, asking: Asking): string {
  if (puzzle.danger && ply === 0) return dangerOf(puzzle, asking);
  const isCheck = position.play(puzzle.solution[ply]).isCheck();
  if (endsInMate(puzzle)) {
    const moves = (puzzle.solution.length - ply + 1) / 2;
    return `Look for a mate in ${moves}. ${isCheck ? 'Try every check.' : 'It starts with a quiet move.'}`;
  }
  const motif = tacticOf(puzzle)?.motifs.find((found) => found.ply >= ply);
  if (motif) return ideaOf(motif.kind);
  if (isCheck) return 'Try every check.';
  return stepOf(position, puzzle.solution[ply]).victim ? 'Try every capture.' : 'It is neither a check nor a capture.';
}
