import type { Point, Rect, Size } from '../geometry.ts';
import type { Colour, Look, Pen } from '../look.ts';

export interface Writing {
  readonly ink?: Colour;
  /** Without it, what the cell has already. */
  readonly ground?: Colour;
  readonly isBold?: boolean;
  readonly isInverse?: boolean;
}

/** Two pixels, one above the other, on a ground; or a character, which hides them. */
interface Cell {
  ground?: Colour;
  readonly pixels: [upper: Colour, lower: Colour];
  text?: string;
  writing?: Writing;
}

/** Cells to paint a board on. Pixels are counted as cells are across, and twice as many down. */
export class Picture {
  private readonly rows: Cell[][];

  constructor(
    readonly size: Size,
    readonly look: Look,
  ) {
    this.rows = Array.from({ length: size.height }, () =>
      Array.from({ length: size.width }, () => ({ pixels: [undefined, undefined] })),
    );
  }

  /** `area` is in pixels. */
  fill(area: Rect, colour: Colour): void {
    for (let y = area.y; y < area.y + area.height; y++) {
      for (const cell of this.rows[y >> 1].slice(area.x, area.x + area.width)) {
        cell.pixels[y & 1] = colour;
        cell.ground = cell.pixels[1];
      }
    }
  }

  plot({ x, y }: Point, colour: Colour): void {
    const cell = this.rows[y >> 1]?.[x];
    if (cell) cell.pixels[y & 1] = colour;
  }

  /** `at` is in cells. */
  write(at: Point, text: string, writing: Writing = {}): void {
    for (const [index, character] of [...text].entries())
      Object.assign(this.rows[at.y]?.[at.x + index] ?? {}, { text: character, writing });
  }

  /** With the fewest changes of colour, since Ink's time goes by the length of what it is given. */
  toLines(): string[] {
    return this.rows.map((row) => {
      let [line, run, runInk, runPen] = ['', '', undefined as Colour, this.look.plain];
      for (const cell of row) {
        const [text, ink, ground] = glyphOf(cell);
        runInk = text === ' ' ? runInk : ink;
        const pen = styled(this.look.pen(runInk, ground), cell.writing, this.look);
        if (pen !== runPen) [line, run, runPen] = [line + runPen(run), '', pen];
        run += text;
      }
      return line + runPen(run);
    });
  }
}

function styled(pen: Pen, { isBold, isInverse }: Writing = {}, look: Look): Pen {
  return isInverse ? pen.inverse : isBold && look.hasBoldInks ? pen.bold : pen;
}

function glyphOf({ ground, pixels: [upper, lower], text, writing }: Cell): [text: string, ink: Colour, ground: Colour] {
  if (text) return [text, writing?.ink, writing?.ground ?? ground];
  if (upper === lower) return upper === ground ? [' ', undefined, ground] : ['█', upper, ground];
  return upper === ground || upper === undefined ? ['▄', lower, upper] : ['▀', upper, lower];
}
