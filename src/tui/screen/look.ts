import chalk, { type ChalkInstance } from 'chalk';
import type { Tone } from '../../app/view.ts';
import type { Capabilities, Charset } from './terminal/capabilities.ts';
import { INKS, PALETTES, type Theme, type Tint } from './themes.ts';

export type Pen = ChalkInstance;
/** A number is one of the 256. Undefined is the terminal's own. */
export type Colour = `#${string}` | number | undefined;

// Ink shares this Chalk. Both write every colour as it is, and each terminal's `Display` fits it to that terminal.
chalk.level = 3;

const withForeground = (pen: Pen, colour: Colour): Pen =>
  colour === undefined ? pen : typeof colour === 'number' ? pen.ansi256(colour) : pen.hex(colour);

const withBackground = (pen: Pen, colour: Colour): Pen =>
  colour === undefined ? pen : typeof colour === 'number' ? pen.bgAnsi256(colour) : pen.bgHex(colour);

/** As Ink's components take it. */
export const inkColour = (name: keyof typeof INKS): string => `ansi256(${INKS[name][0]})`;

/** A theme, and the ways of drawing that a terminal allows. */
export class Look {
  readonly plain: Pen = chalk;
  readonly quiet: Pen;
  readonly accent: Pen;
  readonly charset: Charset;
  readonly hasColour: boolean;
  /** Whether each mark on the board has a sign as well, for a player or a terminal that can't tell the colours apart. */
  readonly hasSigns: boolean;
  private readonly theme: Theme;
  private readonly pens = new Map<string, Pen>();

  constructor(
    private readonly capabilities: Capabilities,
    readonly themeName: string,
  ) {
    this.theme = Object.entries(PALETTES).find(([name]) => name === themeName)?.[1] ?? PALETTES.wood;
    this.charset = capabilities.charset;
    this.hasColour = capabilities.depth !== 'none';
    this.hasSigns = !this.hasColour || capabilities.depth === 'basic' || this.theme === PALETTES.contrast;
    this.quiet = this.tone('quiet');
    this.accent = this.pen(this.ink('accent'));
  }

  /** Whether half a cell can take a colour of its own. */
  get hasPixels(): boolean {
    return this.hasColour && this.charset !== 'ascii';
  }

  /** Without colour, the outline and the filled pieces would swap sides with the terminal's background. */
  get hasFigurines(): boolean {
    return this.hasColour && this.charset === 'unicode';
  }

  /** Some terminals of 16 colours take bold black for grey. */
  get hasBoldInks(): boolean {
    return this.capabilities.depth !== 'basic';
  }

  ink(name: keyof typeof INKS): Colour {
    return INKS[name][0];
  }

  tone(tone: Tone = 'plain'): Pen {
    return tone === 'plain' ? this.plain : this.pen(this.ink(tone));
  }

  square(tint: Tint, isLight: boolean): Colour {
    return this.hasColour ? this.theme[tint][Number(!isLight)][0] : undefined;
  }

  /** The same colours give the same pen, so that a row's cells can be joined into runs. */
  pen(foreground: Colour, background?: Colour): Pen {
    const key = `${foreground} ${background}`;
    const pen = this.pens.get(key) ?? withBackground(withForeground(chalk, foreground), background);
    this.pens.set(key, pen);
    return pen;
  }
}
