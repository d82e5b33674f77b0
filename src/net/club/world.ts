import type { Services } from '../../app/services.ts';

/** Time, chance and the engine, as a club needs them. */
export type World = Pick<Services, 'now' | 'date' | 'seed' | 'wait' | 'choose' | 'book'>;

/** One thing that is due later. Setting it again replaces it. */
export class Alarm {
  private control: AbortController | undefined;

  constructor(private readonly world: Pick<World, 'wait'>) {}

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
    this.world.wait(Math.max(0, Math.ceil(milliseconds)), control.signal).then(onTime, () => {});
  }

  clear(): void {
    this.control?.abort();
    this.control = undefined;
  }
}
