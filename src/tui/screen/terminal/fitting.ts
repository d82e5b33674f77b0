/** Ink's frames have every colour and glyph. This fits a cell to what one terminal can show. */
import { BASIC_THEME, CONSOLE_THEME, INKS, PALETTES, type Tint } from '../themes.ts';
import type { Capabilities } from './capabilities.ts';
import { standIn } from './stand-ins.ts';
import { type Cell, PLAIN } from './styled-row.ts';

const BASIC_NAMES = ['black', 'red', 'green', 'yellow', 'blue', 'magenta', 'cyan', 'white'];

/** Many fonts leave a hairline under these blocks. A cell's background has none. */
const INVERSES: Readonly<Record<string, string | undefined>> = { '█': ' ', '▄': '▀' };

/** The parameter that sets one of the 16 colours as the foreground. Ten more sets it as the background. */
const basicCode = (name: string): number =>
  (name.endsWith('Bright') ? 90 : 30) + BASIC_NAMES.indexOf(name.replace('Bright', ''));

/** For each colour of the themes, as its parameters after `38;` or `48;`, those of its stand-in or a basic code. */
function standInsFor({ depth, isConsole }: Capabilities): Map<string, string | number> {
  const standIns = new Map<string, string | number>();
  for (const [tint, shades] of Object.values(PALETTES).flatMap((theme) => Object.entries(theme))) {
    for (const [side, [hex, index]] of shades.entries()) {
      const basic = (isConsole ? CONSOLE_THEME : BASIC_THEME)[tint as Tint][side];
      const rgb = Buffer.from(hex.slice(1), 'hex').join(';');
      standIns.set(`2;${rgb}`, depth === 'basic' ? basicCode(basic) : `5;${index}`);
    }
  }
  if (depth === 'basic') for (const [index, name] of Object.values(INKS)) standIns.set(`5;${index}`, basicCode(name));
  // The Linux console's only darker grey is too dark to read.
  if (isConsole) standIns.set(`5;${INKS.quiet[0]}`, Number(PLAIN.foreground));
  return standIns;
}

export function fitterFor(capabilities: Capabilities): (cell: Cell) => Cell {
  const { depth, charset } = capabilities;
  const standIns = depth === 'true' ? undefined : standInsFor(capabilities);
  const fitted = (parameters: string, part: 'foreground' | 'background'): string => {
    if (depth === 'none') return PLAIN[part];
    const found = standIns?.get(parameters.slice(3)) ?? parameters.slice(3);
    return typeof found === 'number'
      ? String(found + (part === 'background' ? 10 : 0))
      : parameters.slice(0, 3) + found;
  };
  // Of 16 colours, not every one can be a background.
  const canInvert = (depth === 'true' || depth === 'indexed') && charset !== 'ascii';
  return ({ text, style }) => {
    const inverse = canInvert && style.inversion === PLAIN.inversion ? INVERSES[text] : undefined;
    return {
      text: inverse ?? standIn(text, charset),
      style: {
        foreground: fitted(style.foreground, 'foreground'),
        background: fitted(style.background, 'background'),
        weight: style.weight,
        inversion: inverse ? '7' : style.inversion,
      },
    };
  };
}
