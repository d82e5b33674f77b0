/** Logging in, which is by key alone. */
import type { AuthContext, Connection, PublicKeyAuthContext } from 'ssh2';
import { LIMITS } from '../club/limits.ts';
import { type PublicKey, parseKey, publicKeyOf } from './keys.ts';

const NO_KEY =
  'This chess club knows its members by their SSH keys, and you sent none. Run ssh-keygen, then connect again.';
const UNKNOWN_KEY =
  "Your key is not in this chess club's list of members. Send the host your public key, such as ~/.ssh/id_ed25519.pub.";
/** Besides keys, a client asks which methods there are, and asks before it signs. */
const MOST_REQUESTS = 2 * LIMITS.keysTried + 4;

/** The key that is offered, unless its signature is false. A client may ask about a key without signing. */
function keyIn({ key: { data }, blob, signature, hashAlgo }: PublicKeyAuthContext): PublicKey | undefined {
  const key = parseKey(data);
  if (!key || key.isPrivateKey() || key.type === 'ssh-dss') return undefined;
  // `verify` returns an error, which is truthy, for a signature that it can't read.
  return !signature || (blob && key.verify(blob, signature, hashAlgo) === true) ? publicKeyOf(key) : undefined;
}

export interface LoginRules {
  mayEnter(key: PublicKey): boolean;
  /** What a client that may not is told, in place of the usual advice. */
  readonly refusal?: string;
  /** The client has proved that it holds this key. */
  onLogin(key: PublicKey): void;
}

export function authenticate(client: Connection, { mayEnter, refusal, onLogin }: LoginRules): void {
  let [requests, keysTried, isTold] = [0, 0, false];
  // The second method logs nobody in. It is the one way to tell somebody why they can't.
  const reject = (context: AuthContext): void =>
    context.reject(isTold ? ['publickey'] : ['publickey', 'keyboard-interactive']);
  client.on('authentication', (context) => {
    if (++requests > MOST_REQUESTS || keysTried >= LIMITS.keysTried) client.end();
    else if (context.method === 'publickey') {
      const key = keyIn(context);
      if (key && mayEnter(key)) {
        if (context.signature) onLogin(key);
        context.accept();
      } else {
        keysTried++;
        reject(context);
      }
    } else if (context.method === 'keyboard-interactive' && !isTold) {
      isTold = true;
      context.prompt([], '', refusal ?? (keysTried > 0 ? UNKNOWN_KEY : NO_KEY), () => reject(context));
    } else reject(context);
  });
}
