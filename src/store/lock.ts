/** A lock between copies of the program, held for the moment that one file takes to read and rewrite. */
import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';

/** No holder needs this long, so an older lock was left by a program that died. */
const STALE_MS = 3000;
const POLL_MS = 2;

export const errorCode = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

function isAbandoned(path: string): boolean {
  try {
    const holder = readFileSync(path, 'utf8');
    if (Math.abs(Date.now() - statSync(path).mtimeMs) > STALE_MS) return true;
    // Read again: the holder may have let go and ended, and a third copy taken the lock, since the first look.
    return holder !== '' && !isRunning(Number(holder)) && readFileSync(path, 'utf8') === holder;
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return false;
    throw error;
  }
}

function tryToTake(path: string): boolean {
  try {
    writeFileSync(path, String(process.pid), { flag: 'wx' });
    return true;
  } catch (error) {
    if (errorCode(error) === 'EEXIST') return false;
    // On a full disk the file is made, but can't be filled.
    rmSync(path, { force: true });
    throw error;
  }
}

export function withLock<T>(path: string, action: () => T): T {
  while (!tryToTake(path)) {
    if (isAbandoned(path)) rmSync(path, { force: true });
    else Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, POLL_MS);
  }
  try {
    return action();
  } finally {
    rmSync(path, { force: true });
  }
}
