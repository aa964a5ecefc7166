import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { decode, encode } from '@msgpack/msgpack';
import { messageOf, UserError } from '../../shared/base/errors.ts';
import { answer, BROWSER_REQUESTS, type Service } from '../../shared/host/messages.ts';
import { editorFile, SECURITY_HEADERS } from '../disk/editor-files.ts';

const LOOPBACK = '127.0.0.1';
const MAX_REQUEST_BYTES = 2 ** 30;

export interface EditServer {
  /** The editor's address. Its path is the secret that every request must carry. */
  url: string;
  close(): Promise<void>;
}

/** Serves the editor's files and its requests on loopback. Port 0 takes any free one. */
export async function startEditServer(
  bundleFolder: string,
  service: Service<typeof BROWSER_REQUESTS>,
  port = 0,
): Promise<EditServer> {
  const prefix = `/${randomBytes(24).toString('base64url')}/`;
  const server = createServer((request, response) => {
    respond(request, response).catch(() => refuse(response, 400, 'Bad request'));
  });
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    throw new UserError(`Cannot serve on port ${port} (${messageOf(error)}); choose another with --port.`);
  }
  const { port: boundPort } = server.address() as AddressInfo;

  async function respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { host, origin } = request.headers;
    // The Host check stops DNS rebinding, and the Origin check stops requests from another site's page.
    const isOurHost = host === `${LOOPBACK}:${boundPort}` || host === `localhost:${boundPort}`;
    const [path] = (request.url ?? '').split('?');
    if (!isOurHost || (origin !== undefined && origin !== `http://${host}`) || !startsWithSecret(path, prefix)) {
      return refuse(response, 403, 'Open the address that "flipbake edit" printed.');
    }

    const route = path.slice(prefix.length);
    if (request.method === 'GET') {
      const { status, headers, body } = await editorFile(bundleFolder, route);
      response.writeHead(status, headers).end(body);
    } else if (request.method !== 'POST' || !route.startsWith('api/')) {
      refuse(response, 405, 'Not allowed');
    } else if (!(Number(request.headers['content-length']) <= MAX_REQUEST_BYTES)) {
      refuse(response, 413, 'Too large');
    } else {
      const reply = await answer(BROWSER_REQUESTS, service, route.slice('api/'.length), decode(await buffer(request)));
      response.writeHead(200, { ...SECURITY_HEADERS, 'Content-Type': 'application/msgpack' }).end(encode(reply));
    }
  }

  return {
    url: `http://${LOOPBACK}:${boundPort}${prefix}`,
    async close() {
      server.close();
      server.closeAllConnections();
      await once(server, 'close');
    },
  };
}

function startsWithSecret(path: string, secret: string): boolean {
  const start = Buffer.from(path).subarray(0, secret.length);
  return start.length === secret.length && timingSafeEqual(start, Buffer.from(secret));
}

function refuse(response: ServerResponse, status: number, reason: string): void {
  response.writeHead(status, { ...SECURITY_HEADERS, 'Content-Type': 'text/plain; charset=utf-8' }).end(reason);
}
