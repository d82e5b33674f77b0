import { appendFileSync, existsSync, readFileSync } from 'node:fs';

export const linesOf = (file?: string): string[] =>
  file && existsSync(file) ? readFileSync(file, 'utf8').split('\n').filter(Boolean) : [];

/** Answers that cost a search, kept in a file so that a later run need not search again. */
export class Notebook {
  private readonly answers: Map<string, string>;

  /** Without a file, they are kept for this run only. */
  constructor(private readonly file?: string) {
    this.answers = new Map(linesOf(file).map((line) => line.split('\t') as [string, string]));
  }

  async answer(question: string, work: () => string | Promise<string>): Promise<string> {
    const known = this.answers.get(question);
    if (known !== undefined) return known;
    const answer = await work();
    this.answers.set(question, answer);
    if (this.file) appendFileSync(this.file, `${question}\t${answer}\n`);
    return answer;
  }
}
