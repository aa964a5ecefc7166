import { createHash } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';

/** From RFC 6455. */
const WEBSOCKET_GUID = '258EAFA5-E914-47DA-95CA-C5AB0DC85B11';

/**
 * Knows which pages are open, in any browser. Each holds a WebSocket, which lasts while a hidden tab's timers sleep and
 * is not one of a browser's six connections. No message is ever sent, so the handshake is all that is needed.
 */
export class Presence {
  readonly #pages = new Map<Duplex, string>();

  has(page: string): boolean {
    return [...this.#pages.values()].includes(page);
  }

  accept(page: string, { headers }: IncomingMessage, socket: Duplex): void {
    const proof = createHash('sha1').update(`${headers['sec-websocket-key']}${WEBSOCKET_GUID}`).digest('base64');
    socket.write(
      `HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Accept: ${proof}\r\n\r\n`,
    );
    this.#pages.set(socket, page);
    socket.on('close', () => this.#pages.delete(socket));
    // The only frame that a page sends is the one that closes.
    for (const event of ['data', 'end', 'error']) socket.on(event, () => socket.destroy());
  }
}
