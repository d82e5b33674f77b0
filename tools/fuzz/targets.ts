import * as notation from './notation.ts';
import { packed } from './packed.ts';
import * as protocols from './protocols.ts';
import { stored } from './stored.ts';
import type { Target } from './target.ts';

export const TARGETS: Readonly<Record<string, Target>> = { ...notation, ...protocols, packed, stored };
