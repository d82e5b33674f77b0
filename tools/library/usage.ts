import { spawnSync } from 'node:child_process';

/** Makes a child say, as it ends, what it has used. */
const USAGE = 'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))';

export interface Usage {
  /** Milliseconds, as is `cpu`. */
  readonly wall: number;
  readonly cpu: number;
  /** Peak resident memory. */
  readonly megabytes: number;
}

/** Runs the built program with a heap of 512 MB and no input. Throws unless it ends with `status`. */
export function usageOf(home: string, args: readonly string[], status = 0): Usage {
  const started = performance.now();
  const child = spawnSync(process.execPath, ['--max-old-space-size=512', '--import', USAGE, 'dist/chess.js', ...args], {
    env: { ...process.env, CHESS_COACH_HOME: home },
    stdio: ['ignore', 'ignore', 'pipe'],
    encoding: 'utf8',
  });
  if (child.status !== status) throw new Error(`${args.join(' ')} ended with ${child.status}: ${child.stderr}`);
  const usage: NodeJS.ResourceUsage = JSON.parse(child.stderr.trim().split('\n').at(-1) ?? '');
  return {
    wall: performance.now() - started,
    cpu: (usage.userCPUTime + usage.systemCPUTime) / 1000,
    megabytes: usage.maxRSS / 1024,
  };
}
