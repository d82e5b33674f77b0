import { Writable } from 'node:stream';
import { render } from 'ink';
import { Screen, type ScreenProps } from './screen.tsx';
import type { NumberedRow } from './terminal/display.ts';

/** Ink fills each row with blanks up to its window's width, and lets a longer row run on. */
const NOMINAL_COLUMNS = 4;

function parseRows(output: string): NumberedRow[] {
  return [...output.matchAll(/^(\d+)\|(.*)$/gm)].map(([, y, text]) => [Number(y), text]);
}

/** Runs the Ink app, with a standard output that hands its rows to `paint`. */
export function mount(
  props: ScreenProps,
  paint: (rows: NumberedRow[]) => void,
): { unmount(): void; waitUntilExit(): Promise<unknown> } {
  const stdout = new Writable({
    decodeStrings: false,
    write(output: string, _encoding, done): void {
      paint(parseRows(output));
      done();
    },
  });
  // In debug mode Ink writes each frame at once and as it is, whether or not `CI` is set.
  return render(<Screen {...props} />, {
    stdout: Object.assign(stdout, { columns: NOMINAL_COLUMNS }) as NodeJS.WriteStream,
    debug: true,
    patchConsole: false,
    exitOnCtrlC: false,
    isScreenReaderEnabled: false,
  });
}
