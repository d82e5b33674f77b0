import { Notebook } from '../lib/notebook.ts';

/** A notebook whose answers are values, kept as JSON. */
export class Cache<Value> {
  private readonly notebook: Notebook;

  constructor(file?: string) {
    this.notebook = new Notebook(file);
  }

  async get(key: string, make: () => Value | Promise<Value>): Promise<Value> {
    return JSON.parse(await this.notebook.answer(key, async () => JSON.stringify(await make())));
  }
}
