import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { decode, encode } from '@msgpack/msgpack';
import { messageOf, UserError } from '../../shared/base/errors.ts';
import { answer, BROWSER_REQUESTS, MAX_REQUEST_BYTES, type Service } from '../../shared/host/messages.ts';
import { editorFile, SECURITY_HEADERS } from '../disk/editor-files.ts';
import type { Presence } from './presence.ts';
import { type Rejoining, seal } from './rejoining.ts';

const LOOPBACK = '127.0.0.1';

/** The editor's scripts and fonts are no secret, and a page that has rejoined asks for them under its first token. */
const ASSET = /^\/[\w-]{32}\/(assets\/.*)$/;

export interface ServerOptions {
  bundleFolder: string;
  service: Service<typeof BROWSER_REQUESTS>;
  presence: Presence;
  rejoining: Rejoining;
  /** By default the folder's last port, or else any free one. */
  port?: number;
}

async function listenOnFirstFree(server: Server, [port, ...others]: number[]): Promise<number> {
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    if (others.length > 0) return listenOnFirstFree(server, others);
    throw new UserError(`Cannot serve on port ${port} (${messageOf(error)}); choose another with --port.`);
  }
}

/**
 * Serves the editor's files and its requests on loopback. Returns the editor's address, whose path is the secret that
 * requests must carry.
 */
export async function startEditServer({
  bundleFolder,
  service,
  presence,
  rejoining,
  port,
}: ServerOptions): Promise<string> {
  const prefix = `/${randomBytes(24).toString('base64url')}/`;
  const server = createServer((request, response) => {
    respond(request, response).catch(() => refuse(response, 400, 'Bad request'));
  });
  const boundPort = await listenOnFirstFree(server, port === undefined ? [...rejoining.ports, 0] : [port]);

  /** What a request asks for, relative to the editor's address. Undefined if it is not allowed. */
  function routeOf({ headers: { host, origin }, url = '' }: IncomingMessage): string | undefined {
    // The Host check stops DNS rebinding, and the Origin check stops requests from another site's page.
    const isOurHost = host === `${LOOPBACK}:${boundPort}` || host === `localhost:${boundPort}`;
    if (!isOurHost || (origin !== undefined && origin !== `http://${host}`)) return undefined;
    const [path] = url.split('?');
    if (startsWithSecret(path, prefix)) return path.slice(prefix.length);
    return path === '/address' ? 'address' : ASSET.exec(path)?.[1];
  }

  server.on('upgrade', (request, socket) => {
    const page = /^presence\/(.+)$/.exec(routeOf(request) ?? '')?.[1];
    if (page) presence.accept(page, request, socket);
    else socket.destroy();
  });

  async function respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const route = routeOf(request);
    if (route === undefined) return refuse(response, 403, 'Open the address that "flipbake edit" printed.');

    if (route === 'key' || route === 'address') {
      const body = route === 'key' ? rejoining.key : seal(prefix, rejoining.key);
      response.writeHead(200, { ...SECURITY_HEADERS, 'Content-Type': 'application/octet-stream' }).end(body);
    } else if (request.method === 'GET') {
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

  await rejoining.remember(boundPort);
  return `http://${LOOPBACK}:${boundPort}${prefix}`;
}

function startsWithSecret(path: string, secret: string): boolean {
  const start = Buffer.from(path).subarray(0, secret.length);
  return start.length === secret.length && timingSafeEqual(start, Buffer.from(secret));
}

function refuse(response: ServerResponse, status: number, reason: string): void {
  response.writeHead(status, { ...SECURITY_HEADERS, 'Content-Type': 'text/plain; charset=utf-8' }).end(reason);
}
