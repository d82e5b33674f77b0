import { createInterface } from 'node:readline';
import { InputError, UsageError } from '../../chess/errors.ts';
import { inLetters, type Language, parseLanguage } from '../../chess/notation/letters.ts';
import { printable } from '../../chess/text.ts';
import { type AnswerJson, answerJson } from '../../coach/advice/ask.ts';
import { Coach } from '../../coach/coach.ts';
import { type ExplanationJson, explanationJson } from '../../coach/json.ts';
import { ASKS, parseAsk, parseQuestion, parseQuestionLine, type Question } from '../../coach/question.ts';
import { WorkerEngine } from '../../engine/worker/engine.ts';
import { defineCommand } from '../command.ts';
import { print, printJson } from '../output.ts';
import { LETTERS_FLAG } from '../read-flags.ts';

async function answer(coach: Coach, { game, move, ask }: Question): Promise<AnswerJson | ExplanationJson> {
  return ask ? answerJson(coach, game, ask) : explanationJson(await coach.explain(game, move));
}

/** A line that can't be used gets a line too, so that answers stay in step with questions. */
async function explainBatch(coach: Coach, letters: Language): Promise<number> {
  let [line, code] = [0, 0];
  for await (const text of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    line++;
    if (text.trim() === '') continue;
    try {
      await printJson(await answer(coach, parseQuestionLine(text, letters)));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      console.error(`chess-coach: line ${line}: ${printable(error.message)}`);
      await printJson({ error: error.message, line });
      code = 1;
    }
  }
  return code;
}

export const command = defineCommand({
  summary: "Hear the coach on one move, or on a position's best move",
  flags: {
    fen: { value: 'FEN', summary: 'The position before the move' },
    move: { value: 'MOVE', summary: 'The move to explain; the best one if left out' },
    ask: { value: 'QUESTION', summary: 'Ask about the position, as at the prompt', choices: ASKS },
    json: { summary: 'Write the verdict, scores, lines and reasons as JSON' },
    batch: { summary: 'Read JSON Lines of {"fen", "move"?} or {"fen", "ask"}, and write a line of JSON for each' },
    ...LETTERS_FLAG,
  },
  examples: [
    "chess-coach explain --fen 'r3k3/8/8/3N4/8/8/P7/4K3 w - - 0 1'",
    "chess-coach explain --fen 'r3k3/8/8/3N4/8/8/P7/4K3 w - - 0 1' --move a4 --json",
    "chess-coach explain --fen 'r3k3/8/8/3N4/8/8/P7/4K3 b - - 0 1' --ask threat",
    'chess-coach explain --batch < moves.jsonl',
  ],
  async run(flags): Promise<number> {
    const coach = new Coach(new WorkerEngine());
    const letters = parseLanguage(flags.letters ?? '') ?? 'en';
    if (flags.batch) {
      if ([flags.fen, flags.move, flags.ask].every((flag) => flag === undefined)) return explainBatch(coach, letters);
      throw new UsageError('--batch reads its questions from standard input, so it takes no --fen, --move or --ask');
    }
    if (flags.fen === undefined) throw new UsageError('explain needs --fen FEN, or --batch');
    if (flags.ask !== undefined && flags.move !== undefined)
      throw new UsageError('--ask is about the position, so it takes no --move');
    const ask = flags.ask === undefined ? undefined : parseAsk(flags.ask);
    const json = await answer(coach, { ...parseQuestion(flags.fen, flags.move, letters), ask });
    await (flags.json ? printJson(json) : print(`${inLetters(json.text, letters)}\n`));
    return 0;
  },
});
