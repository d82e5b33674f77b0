import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ssh2 from 'ssh2';
import { expect, test } from 'vitest';
import { MembersFile, parseMembers } from '../../../src/net/ssh/members-file.ts';
import { tempFolder } from '../../support/program.ts';

const newKey = () => ssh2.utils.generateKeyPairSync('ed25519').public.trim();
const [A, B] = [newKey(), newKey()];
const namesOf = (members) => [...members.values()].map(({ name }) => name);

test.each([
  [`${A} ann@laptop`, 'ann@laptop'],
  [`  ${A.replace(' ', '\t')}\t Ann   Lee \r`, 'Ann Lee'],
  [`restrict,command="echo \\"ssh-rsa x\\", from=" ${A} Ann`, 'Ann'],
  [`${A} A\u001b[2Jn\u202en\u200b\`x\``, "A?[2Jn?n'x'"],
  [`${A} ${'é'.repeat(99)}`, 'é'.repeat(24)],
  [A, expect.stringMatching(/^member-\w{4}$/)],
])('%j is a member', (line, name) => {
  const { members, faults } = parseMembers(`# the club\n\n${line}\n`);
  expect([namesOf(members), faults]).toEqual([[name], []]);
});

test.each([
  [`from="10.0.0.1" ${A} Ann`, 'option "from"'],
  [`${A.slice(0, 50)} Ann`, 'damaged'],
  ['-----BEGIN OPENSSH PRIVATE KEY-----', 'not a public key'],
  ['sk-ssh-ed25519@openssh.com AAAA Ann', 'Ed25519, ECDSA and RSA'],
  [`${B} Again`, 'earlier line'],
])('%j is left out by its number, and the rest stand', (line, cause) => {
  const { members, faults } = parseMembers(`${B} Bo\n${line}\n`);
  expect([namesOf(members), faults]).toEqual([['Bo'], [expect.stringMatching(`line 2 .*${cause}`)]]);
});

test('two keys with one comment are two members, and a key keeps its id under a new name', () => {
  const { members } = parseMembers(`${A} me@home\n${B} Me@home\n`);
  expect(namesOf(members)).toEqual(['me@home', 'Me@home-2']);
  expect([...parseMembers(`${A} Ann`).members.keys()]).toEqual([[...members.keys()][0]]);
});

test('the file is read again when it changes, and while it is gone the members stay', () => {
  const [path, warnings] = [join(tempFolder(), 'members'), []];
  expect(() => new MembersFile(path, () => {})).toThrow('there is no such file');
  writeFileSync(path, `${A} Ann\n`);
  const file = new MembersFile(path, (text) => warnings.push(text));
  writeFileSync(`${path}.new`, `\ufeff${B} Bö\r\n`, 'utf16le');
  renameSync(`${path}.new`, path);
  expect(namesOf(file.all())).toEqual(['Bö']);
  rmSync(path);
  expect([namesOf(file.all()), namesOf(file.all()), warnings.length]).toEqual([['Bö'], ['Bö'], 1]);
});

test('a file that was joined from lines in UTF-8 and in Latin-1 keeps the names of both', () => {
  const path = join(tempFolder(), 'members');
  writeFileSync(path, Buffer.concat([Buffer.from(`\ufeff${A} Zoë\r\n`), Buffer.from(`${B} Müller\r\n`, 'latin1')]));
  expect(namesOf(new MembersFile(path, () => {}).all())).toEqual(['Zoë', 'Müller']);
});
