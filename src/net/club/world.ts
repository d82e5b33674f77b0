import type { Services } from '../../app/services.ts';

/** Time, chance and the engine, as a club needs them. */
export type World = Pick<Services, 'now' | 'date' | 'seed' | 'wait' | 'choose' | 'book'>;
