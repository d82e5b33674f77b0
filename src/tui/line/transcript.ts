import { lettersOf } from '../../app/letters.ts';
import type { Runtime } from '../../app/runtime.ts';
import type { Block } from '../../app/view.ts';
import { printable } from '../../chess/text.ts';
import { blockLines, menuBlocks, questionBlocks, viewBlocks } from './render.ts';
import { spellMoves } from './spoken.ts';

/**
 * What line mode prints. An activity's own words come out as it says them; where it says nothing, what has
 * changed in its view does.
 */
export class Transcript {
  /** The view's lines after the last answer. */
  private seen = new Set<string>();
  /** What has been said since then. */
  private said = new Set<string>();

  constructor(
    private readonly runtime: Runtime,
    private readonly write: (text: string) => void,
  ) {}

  say(blocks: readonly Block[]): void {
    const lines = this.linesOf(blocks);
    for (const line of lines) this.said.add(line);
    this.print(lines);
  }

  /** Another activity is on top, so all of its view is news. */
  turnPage(): void {
    this.seen.clear();
    this.said.clear();
  }

  /** Ends what there is to say. An answer to a line that brings no news says again where the player is. */
  conclude(isAnswer = false): void {
    const view = this.runtime.view();
    const body = viewBlocks(view).map((block) => this.linesOf([block]));
    const menu = this.linesOf(menuBlocks(view));
    const isNews = (line: string): boolean => !this.seen.has(line) && !this.said.has(line);
    const question = this.linesOf(questionBlocks(view));
    const isSilent = this.said.size === 0 && question.length === 0;
    const news = body.filter((lines) => lines.some(isNews));
    // A player who can't see the prompt can't tell silence from a hang.
    const isRepeated = isAnswer && news.length === 0 && !menu.some(isNews);
    if (isSilent) this.print((isRepeated ? body : news).flat());
    if (isSilent || !menu.some((line) => this.seen.has(line))) this.print(menu.filter(isNews));
    this.print(question);
    this.seen = new Set([...body.flat(), ...menu]);
    this.said.clear();
  }

  /** After news that came between two lines, such as the end of a game: the menu that it brought, if it brought one. */
  concludeNews(): void {
    const menu = this.said.size > 0 ? this.linesOf(menuBlocks(this.runtime.view())) : [];
    if (menu.some((line) => this.seen.has(line))) return;
    this.print(menu);
    for (const line of menu) this.seen.add(line);
  }

  private linesOf(blocks: readonly Block[]): string[] {
    return blocks.flatMap((block) => blockLines(block, (text) => this.speak(text)));
  }

  private speak(text: string): string {
    const { settings } = this.runtime;
    return (settings.words ? spellMoves(text, lettersOf(settings)) : text).replaceAll('`', '"');
  }

  private print(lines: readonly string[]): void {
    if (lines.length > 0) this.write(`${lines.map(printable).join('\n')}\n`);
  }
}
