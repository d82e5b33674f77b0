/** The host's own key, and the lines of an `authorized_keys` file. */
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import ssh2, { type ParsedKey } from 'ssh2';
import { InputError } from '../../chess/errors.ts';

export interface PublicKey {
  /** The same for every form of one key, and fit to name a folder. */
  readonly id: string;
  /** As in `authorized_keys`, without a comment. */
  readonly line: string;
}

const digestOf = (key: ParsedKey): Buffer => createHash('sha256').update(key.getPublicSSH()).digest();

export const publicKeyOf = (key: ParsedKey): PublicKey => ({
  id: digestOf(key).toString('hex').slice(0, 32),
  line: `${key.type} ${key.getPublicSSH().toString('base64')}`,
});

/** Undefined for what ssh2 can't read as a key. */
export function parseKey(data: string | Buffer): ParsedKey | undefined {
  const key = ssh2.utils.parseKey(data);
  return key instanceof Error ? undefined : key;
}

/** The key in this file, which is made the first time. `fingerprint` is as `ssh` shows it. */
export function hostKeyAt(path: string): { text: string; fingerprint: string } {
  if (!existsSync(path)) {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    writeFileSync(`${path}.tmp`, ssh2.utils.generateKeyPairSync('ed25519').private, { mode: 0o600, flush: true });
    renameSync(`${path}.tmp`, path);
  }
  const text = readFileSync(path, 'utf8');
  const key = parseKey(text);
  if (!key?.isPrivateKey())
    throw new InputError(`${path} is not a private key without a passphrase. Restore it, or delete it for a new one`);
  return { text, fingerprint: `SHA256:${digestOf(key).toString('base64').replace(/=+$/, '')}` };
}

/** Options, which may have spaces within quotes; the key's type and its data; a comment. */
const LINE = /^(?:((?:[^\s"]|"(?:[^"\\]|\\.)*")+)\s+)??((?:ssh|ecdsa|sk)-\S+)\s+(\S+)\s*(.*)$/s;
/** These say who may log in. The others say what a login may do, and in a club it may do nothing else anyway. */
const CONDITIONS = /(?:^|,)(from|expiry-time|cert-authority|principals|verify-required)\b/i;

/** A key with its comment, or else why the line can't be used. `line` is trimmed. */
export function parseKeyLine(line: string): (PublicKey & { readonly comment: string }) | string {
  const [, options = '', type, data, comment] = LINE.exec(line) ?? [];
  if (!type) return 'it is not a public key, such as the line in ~/.ssh/id_ed25519.pub';
  const condition = CONDITIONS.exec(options.replace(/"(?:[^"\\]|\\.)*"/g, ''))?.[1];
  if (condition) return `the club can't enforce its option "${condition}"`;
  if (!/^(ssh-ed25519|ssh-rsa|ecdsa-sha2-nistp\d+)$/.test(type))
    return 'the club takes Ed25519, ECDSA and RSA keys only';
  const key = parseKey(`${type} ${data}`);
  return key ? { ...publicKeyOf(key), comment } : 'its key is damaged or cut short';
}
