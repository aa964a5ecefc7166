/** Notices when `flipbake edit` stops, and rejoins it when it is started again. See `edit-server/rejoining.ts`. */

import { create } from 'zustand';
import { UserError } from '../../../shared/base/errors.ts';
import { poll } from '../../../shared/base/polling.ts';
import { PAGE } from './page.ts';

const RETRY_MS = 1000;
const NONCE_BYTES = 12;

/** `restarts` counts the new servers that this page has joined, which know nothing of what it sent before. */
export const useConnection = create(() => ({ isLost: false, restarts: 0 }));

export class Unreachable extends UserError {
  constructor() {
    super('The editor cannot reach "flipbake edit". Run the same command again.');
  }
}

const fetchBytes = async (url: string) => (await fetch(url)).arrayBuffer();

/** The server counts this page's work as live for as long as this socket is open. Nothing is sent over it. */
function untilDisconnected(): Promise<unknown> {
  const socket = new WebSocket(`ws://${location.host}${location.pathname}presence/${PAGE}`);
  return new Promise((resolve) => socket.addEventListener('close', resolve));
}

/** Throws unless the server on this page's port serves the same folder for the same user. */
async function rejoin(key: CryptoKey): Promise<void> {
  const sealed = await fetchBytes('/address');
  const cipher = { name: 'AES-GCM', iv: sealed.slice(0, NONCE_BYTES) };
  const address = new TextDecoder().decode(await crypto.subtle.decrypt(cipher, key, sealed.slice(NONCE_BYTES)));
  const isRestarted = address !== location.pathname;
  // Requests are relative to the page's address, so they follow it.
  history.replaceState(null, '', address);
  useConnection.setState(({ restarts }) => ({ isLost: false, restarts: restarts + Number(isRestarted) }));
}

export async function stayConnected(): Promise<void> {
  const key = await crypto.subtle.importKey('raw', await fetchBytes('key'), 'AES-GCM', false, ['decrypt']);
  await untilDisconnected();
  const reconnect = async () => {
    try {
      await rejoin(key);
      await untilDisconnected();
    } catch {
      useConnection.setState({ isLost: true });
    }
  };
  await poll(reconnect, { intervalMs: RETRY_MS });
}
