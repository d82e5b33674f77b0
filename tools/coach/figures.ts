import { makeFen } from '../../src/chess/notation/fen.ts';
import { makeSanLine } from '../../src/chess/notation/san.ts';
import { pick, seededRandom } from '../../src/chess/random.ts';
import type { Game } from '../../src/chess/rules/game.ts';
import type { Move } from '../../src/chess/rules/move.ts';
import type { Position } from '../../src/chess/rules/position.ts';
import { clampedCp, type Score } from '../../src/chess/score.ts';
import type { Coach } from '../../src/coach/coach.ts';
import type { Explanation } from '../../src/coach/explanation.ts';
import { explanationJson } from '../../src/coach/json.ts';
import { isError, isSerious, lossOf } from '../../src/coach/judge.ts';
import { type Kind, MOTIFS } from '../../src/coach/kinds.ts';
import { isForcing, stepOf, stepsOf } from '../../src/coach/step.ts';
import { LEVELS } from '../../src/engine/levels/levels.ts';
import { type Judge, movesOf, type RecordedEngine } from './engines.ts';
import { faultsIn, misplacedPiece } from './replay.ts';
import type { Classic, Exercise, LevelGame, Puzzle } from './samples.ts';
import type { Tally } from './tally.ts';

/** Stockfish must see at least this many centipawns of a claimed loss, and may be this far short of a gain's start. */
const MARGIN_CP = 50;
/** A score beyond this agrees with any gain: Stockfish's scale flattens there. */
const WINNING_CP = 300;
const TIMED_STRIDE = 5;
/** A game is decided from this score on. */
const DECIDED_CP = 600;

/** "A fork that wins" is said of a threat, or of a move that is not played, and claims nothing of the game's line. */
const CLAIMS_MATERIAL = /\b((?<!that )wins|loses (?!time))/;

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

const TRADES: readonly Kind[] = ['good-trade', 'trade-when-ahead', 'trade'];
const ADVANCES: readonly Kind[] = ['space', 'pawn-break', 'pawn-storm', 'undermine', 'minority-attack', 'passed-pawn'];
const POSTS: readonly Kind[] = ['weak-square', 'manoeuvre', 'worst-piece'];
/** The themes of the Strategic Test Suite, by their first words, and the kinds that fit each. */
const STRATEGIES: Readonly<Record<string, readonly Kind[]>> = {
  Undermine: ['undermine', 'pawn-break'],
  'Open Files': ['open-file', 'open-diagonal'],
  'Knight Outposts': [...POSTS, 'centre'],
  'Square Vacancy': POSTS,
  'Bishop vs Knight': ['good-trade', 'bishop-pair', 'keep-pieces'],
  Recapturing: ['recapture'],
  'Offer of Simplification': TRADES,
  Simplification: TRADES,
  'Advancement of a/b/c': ADVANCES,
  'Advancement of f/g/h': ADVANCES,
  'King Activity': ['active-king'],
  'Center Control': ['centre'],
  'Pawn Play in the Center': ['centre', 'pawn-break', 'space'],
  '7th Rank': ['seventh-rank'],
  'Avoid pointless exchange': ['keep-pieces'],
};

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
      (reason) => reason.about === about && (reason.material !== undefined || CLAIMS_MATERIAL.test(reason.text)),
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

/** What an error's comment cites: the move advised, and the reply that punishes. */
async function countCitations({ judge, tally }: Bench, explanation: Explanation, note: string): Promise<void> {
  const { position, move, best, reasons } = explanation;
  const next = position.play(move);
  const isFalse = lossOf(await judge.after(position, best.moves[0]), await judge.after(position, move)) < 2;
  tally.count('4. errors that lose under 2 points against the move advised', isFalse, isFalse && note);
  if (Math.abs(clampedCp(await judge.score(position))) < DECIDED_CP)
    tally.count('4. the same, in games that are not decided', isFalse);
  const reply = reasons.find(({ about, line }) => about === 'reply' && line.length > 1)?.line[1];
  if (reply !== undefined) {
    const isSound = lossOf(await judge.score(next), await judge.after(next, reply)) < 5;
    tally.count('5. replies cited as the punishment that lose under 5 points', isSound, !isSound && note);
  }
  if (await dropsMaterial(judge, position, move)) {
    const isTold = reasons[0]?.about === 'reply' && (reasons[0].kind in MOTIFS || reasons[0].kind === 'material');
    tally.count('5. errors that drop material, told that first', isTold, !isTold && note);
  }
}

/** Whether Stockfish's line after the move is two points down for good, and its best line is not. */
async function dropsMaterial(judge: Judge, position: Position, move: Move): Promise<boolean> {
  const change = async (start: Position): Promise<number> => {
    const steps = stepsOf(start, movesOf(start, (await judge.opinion(start)).pv.slice(0, 8)));
    const leads = [start, ...steps.map(({ after }) => after)].slice(-4).map((at) => at.materialLead(position.turn));
    return Math.max(...leads) - position.materialLead(position.turn);
  };
  const played = await change(position.play(move));
  return played <= -2 && played <= (await change(position)) - 2;
}

/** In a decided game, a move that puts a piece where it is taken for nothing. */
async function countGift({ coach, judge, tally }: Bench, game: Game): Promise<void> {
  const { position } = game;
  const score = await judge.score(position);
  const gifts = position.legalMoves().filter((move) => position.exchange(move) <= -3);
  if ('mate' in score || Math.abs(score.cp) < DECIDED_CP || gifts.length === 0) return;
  const move = pick(seededRandom(position.key), gifts);
  if (lossOf(score, await judge.after(position, move)) >= 10 || !(await dropsMaterial(judge, position, move))) return;
  const { verdict, text } = await coach.explain(game, move);
  tally.count(
    '9. gifts in decided games, called good',
    !isError(verdict),
    !isError(verdict) && `${makeFen(position)} ${text}`,
  );
}

/** Of Stockfish's choice: whether the coach agrees on its being the only move. */
async function countOnly(
  { judge, tally }: Bench,
  { position, move, isOnly = false, text }: Explanation,
): Promise<void> {
  const { score, pv } = await judge.opinion(position);
  if (position.legalMoves().length < 2 || movesOf(position, pv.slice(0, 1))[0] !== move) return;
  const gap = lossOf(score, (await judge.opinion(position, move)).score);
  const note = `${makeFen(position)} ${text} [${gap.toFixed(0)}]`;
  if (gap >= 25) tally.count('9. only moves, called so', isOnly, !isOnly && note);
  if (isOnly)
    tally.count('9. moves called the only one, where another loses under 10 points', gap < 10, gap < 10 && note);
}

export async function measureMoves(bench: Bench, whole: Game): Promise<void> {
  const { coach, engine, judge, tally } = bench;
  for (const [ply, move] of whole.moves.entries()) {
    const game = whole.upTo(ply);
    // Pondering costs as much as all the rest, so only some moves are timed.
    const isTimed = ply % TIMED_STRIDE === 0;
    if (isTimed) await coach.ponder(game);
    const pondered = engine.nodes;
    const explanation = await coach.explain(game, move);
    if (isTimed) tally.sample('nodes to a verdict, after pondering', engine.nodes - pondered);
    const [before, after] = [await judge.score(game.position), await judge.after(game.position, move)];
    const loss = lossOf(before, after);
    const { verdict, reasons, text } = explanation;
    const note = `${makeFen(game.position)} ${text} [${verdict}, ${explanation.loss.toFixed(0)}; Stockfish ${loss.toFixed(0)}]`;
    countFalsehoods(tally, explanation);
    countContradictions(tally, explanation, before, after);
    await countGift(bench, game);
    await countOnly(bench, explanation);
    if (loss >= 15)
      tally.count(
        "3. Stockfish's blunders that we call a mistake or blunder",
        isSerious(verdict),
        !isSerious(verdict) && note,
      );
    if (isError(verdict)) await countCitations(bench, explanation, note);
    if (!isSerious(verdict)) continue;
    tally.count('4. our mistakes and blunders where Stockfish sees under 3 points', loss < 3, loss < 3 && note);
    tally.count(
      '5. our mistakes and blunders with a concrete reason',
      reasons.length > 0,
      reasons.length === 0 && note,
    );
  }
}

export async function measureStrategy({ coach, tally }: Bench, { game, move, theme }: Exercise): Promise<void> {
  const explanation = await coach.explain(game, move);
  countFalsehoods(tally, explanation);
  const [name, wanted] = Object.entries(STRATEGIES).find(([start]) => theme.startsWith(start)) ?? [theme, []];
  const kinds = explanation.reasons.map(({ kind, about }) => (about === 'move' ? kind : about));
  const isFit = kinds.slice(0, 2).some((kind) => wanted.some((one) => one === kind));
  tally.count('7. strategy: one of the first two reasons fits the theme', isFit);
  tally.count(`7. strategy: ${name}`, isFit, !isFit && `${makeFen(game.position)} [${kinds}] ${explanation.text}`);
}

/** A position counts only if Stockfish agrees that its move is sound, or an error. */
export async function measureClassic({ coach, judge, tally }: Bench, classic: Classic): Promise<void> {
  const { game, move, name } = classic;
  const { text } = await coach.explain(game, move);
  const loss = lossOf(await judge.score(game.position), await judge.after(game.position, move));
  const note = `${makeFen(game.position)} [${name}; Stockfish ${loss.toFixed(0)}] ${text}`;
  const isConfirmed = loss >= 5 === classic.isError;
  tally.count('7. classic positions that Stockfish confirms', isConfirmed, !isConfirmed && note);
  const isNamed = text.includes(name);
  if (isConfirmed) tally.count('7. classic positions where the comment names the idea', isNamed, !isNamed && note);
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
    tally.count('6. first-named fork, pin, skewer or discovery that the puzzle has', isRight, !isRight && note);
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
