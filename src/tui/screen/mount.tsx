import { Writable } from 'node:stream';
import { render } from 'ink';
import type { Patch } from './patch.ts';
import { parsePatches, Screen, type ScreenProps } from './screen.tsx';

/** Ink fills each row with blanks up to its window's width, and lets a longer row run on. */
const NOMINAL_COLUMNS = 4;

/** Runs the Ink app, with a standard output that hands its patches to `paint`. */
export function mount(
  props: ScreenProps,
  paint: (patches: Patch[]) => void,
): { unmount(): void; waitUntilExit(): Promise<unknown> } {
  const stdout = new Writable({
    decodeStrings: false,
    write(output: string, _encoding, done): void {
      paint(parsePatches(output));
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
