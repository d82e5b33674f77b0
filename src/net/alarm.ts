import type { Services } from '../app/services.ts';

/** One thing that is due later. Setting it again replaces it. */
export class Alarm {
  private control: AbortController | undefined;

  constructor(private readonly time: Pick<Services, 'wait'>) {}

  get isSet(): boolean {
    return this.control !== undefined;
  }

  set(milliseconds: number, ring: () => void): void {
    this.clear();
    const control = new AbortController();
    this.control = control;
    const onTime = (): void => {
      if (control.signal.aborted) return;
      this.control = undefined;
      ring();
    };
    this.time.wait(Math.max(0, Math.ceil(milliseconds)), control.signal).then(onTime, () => {});
  }

  clear(): void {
    this.control?.abort();
    this.control = undefined;
  }
}
