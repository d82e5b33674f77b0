/** Runs before the build, whose own tools fail obscurely on a Node that they don't support. */
import { readFileSync } from 'node:fs';
import semver from 'semver';

const range = JSON.parse(readFileSync('package.json', 'utf8')).devEngines.runtime.version;
if (!semver.satisfies(process.version, range, { includePrerelease: true })) {
  console.error(`Building chess-coach needs Node ${range}, and this is ${process.version}.`);
  process.exitCode = 1;
}
