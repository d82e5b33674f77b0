import type { ForegroundColorName } from 'chalk';
import type { ShapeRole } from '../../app/view.ts';
import type { THEMES } from '../../records/settings.ts';

/** A colour, and its stand-in among 256. */
export type Shade = readonly [hex: `#${string}`, index: number];

export type Tint = 'bare' | 'lastMove' | 'held' | 'check' | ShapeRole;

/** For light and for dark squares. All are middle tones, on which both white and black pieces stand out. */
export type Theme = Readonly<Record<Tint, readonly [light: Shade, dark: Shade]>>;

// biome-ignore format: a table
const WOOD: Theme = {
  bare:     [['#c7aa82', 180], ['#98734d', 137]],
  lastMove: [['#bdb856', 143], ['#9a9536', 100]],
  held:     [['#6ea6c8', 74], ['#538bb1', 67]],
  check:    [['#e2604f', 203], ['#cf4a3b', 167]],
  danger:   [['#e0857a', 174], ['#c65f55', 131]],
  target:   [['#e8a04a', 215], ['#d2832a', 172]],
  key:      [['#a99be0', 140], ['#8775c4', 97]],
  suggestion: [['#7fb870', 107], ['#5a9650', 65]],
};

// biome-ignore format: a table
export const PALETTES: Readonly<Record<(typeof THEMES)[number], Theme>> = {
  wood: WOOD,
  green: { ...WOOD,
    bare:     [['#a3b887', 108], ['#5f864d', 65]],
    lastMove: [['#d0b256', 179], ['#ad8f33', 136]],
  },
  blue: { ...WOOD,
    bare:     [['#9bb2c6', 110], ['#5a7d9e', 67]],
    held:     [['#6cb87e', 71], ['#479659', 29]],
  },
  // Grey squares, with marks from Okabe and Ito's palette for colour-blind readers.
  contrast: {
    bare:     [['#a8a8a8', 248], ['#6c6c6c', 242]],
    lastMove: [['#e69f00', 178], ['#c28600', 136]],
    held:     [['#56b4e9', 74], ['#2b8fcb', 32]],
    check:    [['#d55e00', 166], ['#d55e00', 166]],
    danger:   [['#d9733a', 173], ['#c25a20', 130]],
    target:   [['#c2b720', 142], ['#a39a14', 100]],
    key:      [['#cc79a7', 175], ['#b05d8b', 132]],
    suggestion: [['#2bb38e', 36], ['#009e73', 29]],
  },
};

type BasicTheme = Readonly<Record<Tint, readonly [light: ForegroundColorName, dark: ForegroundColorName]>>;

/** Of 16 colours, few are middle tones in every terminal, so there is one board for all themes. */
export const BASIC_THEME: BasicTheme = {
  bare: ['cyan', 'blackBright'],
  lastMove: ['green', 'green'],
  held: ['blueBright', 'blueBright'],
  check: ['red', 'red'],
  danger: ['red', 'red'],
  target: ['yellow', 'yellow'],
  key: ['magenta', 'magenta'],
  suggestion: ['green', 'green'],
};

/** The Linux console's white is a light grey, and its yellow is brown. */
export const CONSOLE_THEME: BasicTheme = {
  ...BASIC_THEME,
  bare: ['white', 'yellow'],
  held: ['cyan', 'cyan'],
  target: ['magenta', 'magenta'],
};

/** Text takes the terminal's own background, so each of these reads on both black and white. */
export const INKS = {
  quiet: [244, 'blackBright'],
  accent: [32, 'cyan'],
  good: [35, 'green'],
  warning: [172, 'yellow'],
  bad: [167, 'red'],
  hint: [134, 'magenta'],
  whitePiece: [231, 'whiteBright'],
  blackPiece: [16, 'black'],
  pointer: [24, 'blue'],
  suggestion: [28, 'greenBright'],
  danger: [160, 'redBright'],
  target: [208, 'yellowBright'],
  key: [61, 'blue'],
  sign: [236, 'black'],
  whiteShare: [252, 'white'],
  blackShare: [239, 'blue'],
} as const satisfies Record<string, readonly [index: number, basic: ForegroundColorName]>;
