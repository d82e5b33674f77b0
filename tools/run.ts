/** Runs a tool bundled, as the program is, so that it measures the speed that players get: `run.ts FILE ARG...` */
import { spawnSync } from 'node:child_process';
import { bundle } from './lib/bundle.ts';

const [file, ...args] = process.argv.slice(2);
const name = file.replace(/\W+/g, '-');
await bundle({ [name]: file }, '.cache', { external: [/^@lydell\//] });
process.exitCode = spawnSync(process.execPath, [`.cache/${name}.js`, ...args], { stdio: 'inherit' }).status ?? 1;
