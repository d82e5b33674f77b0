/** The club's port. It lets in those who hold a key, within the limits, and hands each on as a `Link`. */
import { once } from 'node:events';
import { type AddressInfo, createServer, type Server, type Socket } from 'node:net';
import ssh2, { type Algorithms, type Connection } from 'ssh2';
import { InputError } from '../../chess/errors.ts';
import { LIMITS, Tally } from '../club/limits.ts';
import type { PublicKey } from './keys.ts';
import { Link } from './link.ts';
import { authenticate } from './login.ts';
import { serveSession } from './session.ts';

const IDENT = 'chess-coach';
/** Those that cost the server little: anybody may ask for a handshake, and Node does the others in JavaScript. */
const ALGORITHMS: Algorithms = {
  // The types lack this form of a list, which leaves in whatever newer exchange Node has.
  kex: { remove: [/^diffie-hellman/, /nistp(384|521)/] } as unknown as Algorithms['kex'],
  cipher: ['aes128-gcm@openssh.com', 'aes256-gcm@openssh.com', 'aes128-ctr', 'aes256-ctr'],
  compress: ['none'],
};
/** In milliseconds: how long a refused client may take to read why. */
const PARTING = 1000;
const TOO_MANY_FAILURES = 'Too many failed logins from your address. Try again in a minute.';

const FAULTS: Readonly<Record<string, string>> = {
  EADDRINUSE: 'another program has that port. Choose another with --port',
  EACCES: 'permission is denied. A port below 1024 needs privileges',
  EADDRNOTAVAIL: 'this machine has no such address',
  ENOTFOUND: 'there is no such host',
};

export interface DoorOptions {
  readonly hostKey: string;
  isMember(key: PublicKey): boolean;
  /** Whether another key is let in too, to be asked for the code. */
  readonly admitsStrangers: boolean;
  onLink(link: Link): void;
  now(): number;
}

interface Caller {
  readonly socket: Socket;
  readonly address: string;
  readonly isSlowed?: boolean;
  key?: PublicKey;
  link?: Link;
}

const placeOf = (address?: string, port?: number): string => `${address} ${port}`;

/** A greeting and `SSH_MSG_DISCONNECT` (RFC 4253), which `ssh` prints. ssh2 can't give a reason before a handshake. */
function refusalOf(reason: string): Buffer {
  const [DISCONNECT, TOO_MANY_CONNECTIONS] = [1, 12];
  const text = Buffer.from(reason);
  const unpadded = 18 + text.length;
  const padding = 16 - (unpadded % 8);
  const packet = Buffer.alloc(unpadded + padding);
  packet.writeUInt32BE(packet.length - 4);
  packet.set([padding, DISCONNECT], 4);
  packet.writeUInt32BE(TOO_MANY_CONNECTIONS, 6);
  packet.writeUInt32BE(text.length, 10);
  text.copy(packet, 14);
  return Buffer.concat([Buffer.from(`SSH-2.0-${IDENT}\r\n`), packet]);
}

export class Door {
  private readonly listener: Server = createServer({ noDelay: true }, (socket) => this.greet(socket));
  private readonly ssh: ssh2.Server;
  private readonly callers = new Map<string, Caller>();
  private readonly failures: Tally;
  private nextSlowTurn = 0;

  constructor(private readonly options: DoorOptions) {
    this.failures = new Tally(LIMITS.failedLogins, options.now);
    this.ssh = new ssh2.Server(
      { hostKeys: [options.hostKey], ident: IDENT, algorithms: ALGORITHMS },
      (client, { ip, port }) => {
        const caller = this.callers.get(placeOf(ip, port));
        client.on('error', () => setTimeout(() => caller?.socket.destroy(), PARTING).unref());
        if (caller) this.serve(client, caller);
        else client.end();
      },
    );
    // Refused sockets count here for as long as they linger.
    this.listener.maxConnections = 4 * (LIMITS.connections + LIMITS.arriving);
  }

  /** Port 0 is any that is free. */
  async listen(port: number, host: string): Promise<AddressInfo> {
    await once(this.listener.listen(port, host), 'listening').catch(({ code = '', message }: NodeJS.ErrnoException) => {
      throw new InputError(`can't listen on ${host}:${port}: ${FAULTS[code] ?? message}`);
    });
    return this.listener.address() as AddressInfo;
  }

  /** Stops listening, and drops those who have not logged in. */
  close(): void {
    this.listener.close();
    for (const { socket, link } of this.callers.values()) if (!link) socket.destroy();
  }

  /** A member may share an address with somebody who keeps failing, so that address is slowed and not shut out. */
  private greet(socket: Socket): void {
    const address = socket.remoteAddress ?? '';
    const now = this.options.now();
    socket.on('error', () => {});
    if (!this.failures.isSpent(address)) this.admit({ socket, address });
    else if (this.nextSlowTurn - now > LIMITS.slowWait) {
      socket.end(refusalOf(TOO_MANY_FAILURES)).resume();
      setTimeout(() => socket.destroy(), PARTING).unref();
    } else {
      this.nextSlowTurn = Math.max(now, this.nextSlowTurn) + LIMITS.slowTurn;
      setTimeout(
        () => socket.destroyed || this.admit({ socket, address, isSlowed: true }),
        this.nextSlowTurn - now,
      ).unref();
    }
  }

  private admit(caller: Caller): void {
    const { socket, address } = caller;
    const place = placeOf(address, socket.remotePort);
    this.callers.set(place, caller);
    this.makeRoom();
    const deadline = setTimeout(() => caller.link || socket.destroy(), LIMITS.loginTime);
    socket.once('close', () => {
      clearTimeout(deadline);
      this.callers.delete(place);
    });
    this.ssh.injectSocket(socket);
    this.limitBytes(caller);
  }

  /** Idle connections must not keep a member out, so the oldest goes, of the address that has most. */
  private makeRoom(): void {
    const arriving = [...this.callers.values()].filter(({ link, socket }) => !link?.isOpen && !socket.destroyed);
    if (arriving.length <= LIMITS.arriving) return;
    const counts = new Map<string, number>();
    for (const { address } of arriving) counts.set(address, (counts.get(address) ?? 0) + 1);
    const most = Math.max(...counts.values());
    arriving.find(({ address }) => counts.get(address) === most)?.socket.destroy();
  }

  private limitBytes(caller: Caller): void {
    const { socket } = caller;
    const sent = new Tally(LIMITS.bytes, this.options.now);
    socket.on('data', ({ length }: Buffer) => {
      if (!caller.key && socket.bytesRead > LIMITS.bytesBeforeLogin) socket.destroy();
      else if (!sent.take('', length))
        this.expel(caller, 'Too much input at once, so the club has closed this connection.');
    });
  }

  /** Whatever else it sends is thrown away unread. */
  private expel({ socket, link }: Caller, reason: string): void {
    link?.end(reason);
    socket.removeAllListeners('data');
    setTimeout(() => socket.destroy(), PARTING).unref();
  }

  private serve(client: Connection, caller: Caller): void {
    const { isMember, admitsStrangers, onLink, now } = this.options;
    const rekeys = new Tally(LIMITS.rekeys, now);
    let hasSession = false;
    client.on(
      'rekey',
      () => rekeys.take() || this.expel(caller, 'Too many key exchanges, so the club has closed this connection.'),
    );
    // A login has failed unless a member has had a session by it.
    client.on('close', () => (caller.link && isMember(caller.link.key)) || this.failures.add(caller.address));
    authenticate(client, {
      mayEnter: (key) => (admitsStrangers && !caller.isSlowed) || isMember(key),
      refusal: caller.isSlowed ? TOO_MANY_FAILURES : undefined,
      onLogin(key) {
        caller.key = key;
      },
    });
    client.on('session', (accept, reject) => {
      if (hasSession) return reject();
      hasSession = true;
      const session = accept();
      session.on('close', () => caller.link?.end());
      serveSession(session, (channel, terminal, isCommand) => {
        caller.link = new Link(caller.socket, channel, caller.key as PublicKey, terminal);
        if (isCommand) caller.link.end('This is a chess club, and it runs no commands. Connect without one.');
        else onLink(caller.link);
      });
    });
  }
}
