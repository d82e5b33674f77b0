import { type BackgroundColorName, Chalk, type ChalkInstance, type ForegroundColorName } from 'chalk';
import type { Tone } from '../../../app/view.ts';
import { capitalised } from '../../../chess/text.ts';
import type { Capabilities, Charset } from '../terminal/capabilities.ts';
import { BASIC_THEME, CONSOLE_THEME, INKS, PALETTES, type Theme, type Tint } from './themes.ts';

export type Pen = ChalkInstance;
export type Colour = `#${string}` | number | ForegroundColorName | undefined;

// Colours are fitted to the terminal here, so Chalk is to write them as they come.
const chalk = new Chalk({ level: 3 });

const isHex = (colour: string): colour is `#${string}` => colour.startsWith('#');

function withForeground(pen: Pen, colour: Colour): Pen {
  if (colour === undefined) return pen;
  if (typeof colour === 'number') return pen.ansi256(colour);
  return isHex(colour) ? pen.hex(colour) : pen[colour];
}

function withBackground(pen: Pen, colour: Colour): Pen {
  if (colour === undefined) return pen;
  if (typeof colour === 'number') return pen.bgAnsi256(colour);
  return isHex(colour) ? pen.bgHex(colour) : pen[`bg${capitalised(colour)}` as BackgroundColorName];
}

/** A theme, as far as a terminal can show it. */
export class Look {
  readonly plain: Pen = chalk;
  readonly quiet: Pen;
  readonly accent: Pen;
  readonly charset: Charset;
  readonly hasColour: boolean;
  /** Whether every colour can be a background too. */
  readonly canInvertBlocks: boolean;
  private readonly theme: Theme;
  private readonly pens = new Map<string, Pen>();

  constructor(
    private readonly capabilities: Capabilities,
    readonly themeName: string,
  ) {
    this.theme = Object.entries(PALETTES).find(([name]) => name === themeName)?.[1] ?? PALETTES.wood;
    this.charset = capabilities.charset;
    this.hasColour = capabilities.depth !== 'none';
    this.canInvertBlocks = this.hasPixels && capabilities.depth !== 'basic';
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

  ink(name: keyof typeof INKS): Colour {
    return this.hasColour ? INKS[name][Number(this.capabilities.depth === 'basic')] : undefined;
  }

  tone(tone: Tone = 'plain'): Pen {
    // The Linux console's only darker grey is too dark to read.
    const isPlain = tone === 'plain' || (tone === 'quiet' && this.capabilities.isConsole);
    return isPlain ? this.plain : this.pen(this.ink(tone));
  }

  square(tint: Tint, isLight: boolean): Colour {
    const { depth, isConsole } = this.capabilities;
    const side = Number(!isLight);
    if (depth === 'none') return undefined;
    if (depth === 'basic') return (isConsole ? CONSOLE_THEME : BASIC_THEME)[tint][side];
    return this.theme[tint][side][Number(depth === 'indexed')];
  }

  /** The same colours give the same pen, so that a row's cells can be joined into runs. */
  pen(foreground: Colour, background?: Colour): Pen {
    const key = `${foreground} ${background}`;
    const pen = this.pens.get(key) ?? withBackground(withForeground(chalk, foreground), background);
    this.pens.set(key, pen);
    return pen;
  }

  /** Some terminals of 16 colours take bold black for grey. */
  emphasised(pen: Pen): Pen {
    return this.capabilities.depth === 'basic' ? pen : pen.bold;
  }
}
