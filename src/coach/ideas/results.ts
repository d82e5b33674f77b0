/** Win% in a level game, and from where an ending counts as won or lost. */
export const LEVEL = 50;
export const WON = 66;
export const LOST = 100 - WON;
/** The gap between a draw and a win or a loss. */
export const HALF_POINT = 50;

export const isDrawn = (chances: number): boolean => Math.abs(chances - LEVEL) <= 10;
