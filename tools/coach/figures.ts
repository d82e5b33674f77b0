import { makeFen } from '../../src/chess/notation/fen.ts';
import { makeSanLine } from '../../src/chess/notation/san.ts';
import type { Game } from '../../src/chess/rules/game.ts';
import { clampedCp, flipScore, type Score } from '../../src/chess/score.ts';
import type { Coach } from '../../src/coach/coach.ts';
import type { Explanation } from '../../src/coach/explanation.ts';
import { explanationJson } from '../../src/coach/json.ts';
import { isSerious, lossOf } from '../../src/coach/judge.ts';
import type { Kind } from '../../src/coach/kinds.ts';
import { isForcing, stepOf } from '../../src/coach/step.ts';
import { LEVELS } from '../../src/engine/levels/levels.ts';
import type { Judge, RecordedEngine } from './engines.ts';
import { faultsIn, misplacedPiece } from './replay.ts';
import type { LevelGame, Puzzle } from './samples.ts';
import type { Tally } from './tally.ts';

/** Stockfish must see at least this many centipawns of a claimed loss, and may be this far short of a gain's start. */
const MARGIN_CP = 50;
/** A score beyond this agrees with any gain: Stockfish's scale flattens there. */
const WINNING_CP = 300;
/** Half a second's search, at the engine's speed on one core. */
const PROMPT_NODES = 300_000;

/** Lichess's puzzle themes that the coach has a kind for. */
const THEMES: Readonly<Record<string, Kind>> = {
  mate: 'mate',
  backRankMate: 'back-rank-mate',
  smotheredMate: 'smothered-mate',
  hangingPiece: 'hanging-piece',
  fork: 'fork',
  pin: 'pin',
  skewer: 'skewer',
  discoveredAttack: 'discovered-attack',
  doubleCheck: 'double-check',
  trappedPiece: 'trapped-piece',
  capturingDefender: 'remove-defender',
  deflection: 'deflection',
  attraction: 'attraction',
  intermezzo: 'intermezzo',
  promotion: 'promotion',
  sacrifice: 'sacrifice',
  zugzwang: 'zugzwang',
};
const GEOMETRIC: readonly Kind[] = ['fork', 'pin', 'skewer', 'discovered-attack'];

export interface Bench {
  readonly coach: Coach;
  readonly engine: RecordedEngine;
  readonly judge: Judge;
  readonly tally: Tally;
}

function countFalsehoods(tally: Tally, explanation: Explanation): void {
  const json = explanationJson(explanation);
  const faults = faultsIn(json);
  json.reasons.forEach((_, nth) => {
    tally.count(
      '1. claims that are false when replayed',
      nth < faults.length,
      nth < faults.length && `${json.fen} ${faults[nth]} ${json.reasons[nth].line}`,
    );
  });
}

/** A loss is contradicted if the move costs next to nothing; a gain, if the score is short of the count before it. */
function countContradictions(tally: Tally, { position, reasons }: Explanation, before: Score, after: Score): void {
  const floor = Math.min(WINNING_CP, 100 * position.materialLead(position.turn) - MARGIN_CP);
  const isCostless = clampedCp(before) - clampedCp(after) < MARGIN_CP && Math.abs(clampedCp(after)) < 1000;
  for (const about of ['move', 'reply', 'better']) {
    const claim = reasons.find(
      (reason) =>
        reason.about === about && (reason.material !== undefined || /\b(wins|loses (?!time))/.test(reason.text)),
    );
    if (!claim) continue;
    const isLossSeen =
      !isCostless ||
      clampedCp(after) <=
        Math.max(-WINNING_CP, 100 * (position.materialLead(position.turn) + (claim.material ?? 0) / 2));
    const isWrong = about === 'reply' ? !isLossSeen : clampedCp(about === 'move' ? after : before) < floor;
    const note = `${makeFen(position)} ${claim.text} ${JSON.stringify([before, after])}`;
    tally.count('2. material claims that Stockfish contradicts', isWrong, isWrong && note);
  }
}

export async function measureMoves({ coach, engine, judge, tally }: Bench, whole: Game): Promise<void> {
  for (const [ply, move] of whole.moves.entries()) {
    const game = whole.upTo(ply);
    await coach.ponder(game);
    const pondered = engine.nodes;
    const explanation = await coach.explain(game, move);
    tally.count('9. verdicts that need under 300,000 nodes after the move', engine.nodes - pondered < PROMPT_NODES);
    const [before, after] = [await judge.score(game.position), flipScore(await judge.score(whole.positions[ply + 1]))];
    const loss = whole.positions[ply + 1].isCheckmate() ? 0 : lossOf(before, after);
    const { verdict, reasons, text } = explanation;
    const note = `${makeFen(game.position)} ${text} [${verdict}, ${explanation.loss.toFixed(0)}; Stockfish ${loss.toFixed(0)}] ${makeSanLine(game.position, explanation.line).join(' ')} | ${makeSanLine(game.position, explanation.best.moves.slice(0, 7)).join(' ')}`;
    countFalsehoods(tally, explanation);
    countContradictions(tally, explanation, before, after);
    if (loss >= 15)
      tally.count(
        "3. Stockfish's blunders that we call a mistake or blunder",
        isSerious(verdict),
        !isSerious(verdict) && note,
      );
    if (!isSerious(verdict)) continue;
    tally.count('4. our mistakes and blunders where Stockfish sees under 3 points', loss < 3, loss < 3 && note);
    tally.count(
      '5. our mistakes and blunders with a concrete reason',
      reasons.length > 0,
      reasons.length === 0 && note,
    );
  }
}

export async function measurePuzzle({ coach, tally }: Bench, { game, move, themes, solution }: Puzzle): Promise<void> {
  const explanation = await coach.explain(game, move);
  countFalsehoods(tally, explanation);
  const kinds = explanation.reasons.filter(({ about }) => about === 'move').map(({ kind }) => kind);
  const wanted = themes.flatMap((theme) => THEMES[theme] ?? []);
  const note = `${makeFen(game.position)} ${solution} [${wanted}] [${kinds}] ${makeSanLine(game.position, explanation.line).join(' ')} | ${explanation.text}`;
  const isNamed = (kind: Kind): boolean => kinds.includes(kind);
  if (wanted.length > 0) tally.count('6. puzzles with a theme of ours, where we name one', wanted.some(isNamed));
  if (wanted.length > 0) tally.count('6. puzzles with a theme of ours, where we name them all', wanted.every(isNamed));
  for (const kind of wanted) {
    tally.count('6. themes named', isNamed(kind));
    tally.count(`6. themes named: ${kind}`, isNamed(kind), !isNamed(kind) && note);
  }
  if (GEOMETRIC.includes(kinds[0])) {
    const isRight = wanted.includes(kinds[0]);
    tally.count('7. first-named fork, pin, skewer or discovery that the puzzle has', isRight, !isRight && note);
  }
}

/** The coach has no vague reasons, so any counts as specific. The pieces that it names are checked again here. */
export async function measureReasons({ coach, tally }: Bench, { game: whole, turns }: LevelGame): Promise<void> {
  for (const [ply, { level, choice }] of turns.entries()) {
    const game = whole.upTo(ply);
    if (choice.book || isForcing(stepOf(game.position, choice.move))) continue;
    const { text = '', kind } = (await coach.computerReason(game, { ...choice, knows: LEVELS[level].knows })) ?? {};
    const [fen, line] = [makeFen(game.position), makeSanLine(game.position, choice.line)];
    const isGood = text !== '' && !misplacedPiece(fen, [line], text);
    tally.count('8. quiet computer moves with a specific, true reason', isGood);
    tally.count(
      '8. quiet computer moves with a specific, true reason beyond a safe square',
      isGood && kind !== 'material',
    );
    tally.count(
      `8. quiet computer moves with a specific, true reason: ${level}`,
      isGood,
      !isGood && `${fen} ${line.slice(0, 3)} ${text}`,
    );
  }
}
