import { lstatSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { OutputFile } from '../../src/cli/output-file.ts';
import { tempFolder } from '../support/program.ts';

async function write(path: string, pieces: string[]) {
  const said = [];
  const file = new OutputFile(path, (text) => said.push(text));
  for (const piece of pieces) await file.write(piece);
  await file.close();
  return said;
}

const filesIn = (folder: string) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));

test.each([
  ['other text', 'mine', true],
  ['text that differs later', 'één 2', true],
  ['more text', 'één two three', true],
  ['the same text', 'één two', false],
  ['the start of the text', 'één t', false],
  ['nothing', '', false],
])('over a file with %s', async (_, old, isKept) => {
  const folder = tempFolder();
  writeFileSync(join(folder, 'a.pgn'), old);
  const said = await write(join(folder, 'a.pgn'), ['één ', 'two']);
  expect(filesIn(folder)).toEqual({ 'a.pgn': 'één two', ...(isKept && { 'a.pgn.bak': old }) });
  expect(said).toEqual(isKept ? [expect.stringMatching(/kept as .*a\.pgn\.bak$/)] : []);
});

test('an earlier copy is never replaced, and a run that writes nothing changes nothing', async () => {
  const folder = tempFolder();
  for (const pieces of [['1'], ['2'], ['3'], []]) await write(join(folder, 'a.pgn'), pieces);
  expect(filesIn(folder)).toEqual({ 'a.pgn': '3', 'a.pgn.bak': '1', 'a.pgn.2.bak': '2' });
});

test.skipIf(process.platform === 'win32')('a link stays a link, and a private file private', async () => {
  const folder = tempFolder();
  const [real, link] = [join(folder, 'real'), join(folder, 'link')];
  writeFileSync(real, 'old', { mode: 0o600 });
  symlinkSync(real, link);
  await write(link, ['new']);
  expect(filesIn(folder)).toEqual({ link: 'new', real: 'new', 'real.bak': 'old' });
  expect([lstatSync(link).isSymbolicLink(), statSync(real).mode & 0o777]).toEqual([true, 0o600]);
});

test('a path that cannot be written is named, with the cause', async () => {
  await expect(write(join(tempFolder(), 'no', 'a.pgn'), ['1'])).rejects.toThrow('a.pgn: there is no such folder');
  await expect(write(tempFolder(), ['1'])).rejects.toThrow('it is a folder');
});
