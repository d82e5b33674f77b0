/** The questions of the prompt, for scripts. */
import { makeFen } from '../../chess/notation/fen.ts';
import { makeSanLine } from '../../chess/notation/san.ts';
import type { Game } from '../../chess/rules/game.ts';
import { WHITE } from '../../chess/rules/piece.ts';
import { squareName } from '../../chess/rules/square.ts';
import { flipScore, type Score } from '../../chess/score.ts';
import type { Coach } from '../coach.ts';
import type { Advice, Voice } from '../explanation.ts';
import type { Kind } from '../kinds.ts';
import type { Ask } from '../question.ts';

/** The public form of an answer: moves in SAN, squares by name. */
export interface AnswerJson {
  readonly fen: string;
  readonly ask: Ask;
  readonly text: string;
  readonly kind: Kind | 'none';
  readonly squares: readonly string[];
  readonly move: string | null;
  readonly line: readonly string[];
  readonly steps?: readonly string[];
  /** Seen by the side to move. */
  readonly score?: Score;
}

/** What the side to move would hear. */
export async function answerJson(coach: Coach, game: Game, ask: Ask, wording: Voice = {}): Promise<AnswerJson> {
  const { position } = game;
  const voice = { ...wording, you: position.turn };
  const json = ({ text, kind, squares, line }: Advice, start = position): AnswerJson => {
    const sans = makeSanLine(start, line);
    return {
      fen: makeFen(position),
      ask,
      text,
      kind: kind ?? 'none',
      squares: squares.map(squareName),
      move: sans[0] ?? null,
      line: sans,
    };
  };
  if (ask === 'threat') return json(await coach.threat(game, voice), position.pass());
  if (ask === 'plan') return json(await coach.plan(game, voice));
  if (ask === 'eval') {
    const { score, ...advice } = await coach.assess(game, voice);
    return { ...json(advice), score: position.turn === WHITE ? score : flipScore(score) };
  }
  const { steps, line } = await coach.hints(game, voice);
  const texts = steps.map(({ text }) => text);
  return { ...json({ ...steps[2], text: texts.join(' '), line }), steps: texts };
}
