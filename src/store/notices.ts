import { printable } from '../chess/text.ts';
import { errorCode } from './lock.ts';

const CAUSES: Readonly<Record<string, string>> = {
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'your disk quota is used up',
  EFBIG: 'files may not grow that large',
  ENOTDIR: 'it is not a folder',
  EEXIST: 'it is not a folder',
  EISDIR: 'it is a folder',
};

export function causeOf(error: unknown): string {
  return CAUSES[errorCode(error) ?? ''] ?? (error instanceof Error ? error.message : String(error));
}

/** What the player should hear about their files. Nothing is said twice in one run. */
export class Notices {
  private readonly said = new Set<string>();
  private waiting: string[] = [];

  add(text: string): void {
    if (!this.said.has(text)) this.waiting.push(printable(text));
    this.said.add(text);
  }

  take(): string[] {
    const { waiting } = this;
    this.waiting = [];
    return waiting;
  }
}
