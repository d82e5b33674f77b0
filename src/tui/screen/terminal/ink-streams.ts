/** The two streams that Ink is given in place of the terminal's own. */
import { EventEmitter } from 'node:events';
import { Writable } from 'node:stream';

/** Hands Ink one key at a time, and at once, so that keys stay in order with the clicks and pastes that go around it. */
export class InkInput extends EventEmitter {
  readonly isTTY = true;
  private bytes: string | null = null;

  /** Ink asks for raw mode when it starts to listen, and for the end of it when it stops. */
  constructor(readonly setRawMode: (isListening: boolean) => void) {
    super();
  }

  press(bytes: string): void {
    this.bytes = bytes;
    this.emit('readable');
  }

  read(): string | null {
    const { bytes } = this;
    this.bytes = null;
    return bytes;
  }

  setEncoding(): void {}
  ref(): void {}
  unref(): void {}
}

/** Takes Ink's frames. Of those that come in one turn, as when a pane is measured and then filled, the last is shown. */
export class InkOutput extends Writable {
  frame = '';
  private isDue = false;

  constructor(
    public columns: number,
    private readonly show: (frame: string) => void,
  ) {
    super({ decodeStrings: false });
  }

  override _write(frame: string, _encoding: string, done: () => void): void {
    this.frame = frame || this.frame;
    if (!this.isDue) queueMicrotask(() => this.flush());
    this.isDue = true;
    done();
  }

  private flush(): void {
    this.isDue = false;
    this.show(this.frame);
  }
}
