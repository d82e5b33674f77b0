import assert from 'node:assert';
import fc from 'fast-check';
import { InputError } from '../../src/chess/errors.ts';
import { damaged } from './damage.ts';

/** A parser, with good input for it. `read` asserts what must hold of its result, and may throw an `InputError`. */
export interface Target {
  readonly samples: readonly string[];
  read(text: string): void | Promise<void>;
}

export function assertPlain(message: string): void {
  assert(/^\P{Cc}+$/u.test(message), `not fit to print: ${JSON.stringify(message)}`);
}

/** Rejects with the smallest input that it can find for which there is neither a result nor a clear error. */
export function fuzz({ samples, read }: Target, options: fc.Parameters<[string]>): Promise<void> {
  const property = fc.asyncProperty(damaged(samples), async (text) => {
    try {
      await read(text);
    } catch (error) {
      if (!(error instanceof InputError) || error.message === '') throw error;
    }
  });
  return fc.assert(property, { examples: samples.map((sample) => [sample]), ...options });
}
