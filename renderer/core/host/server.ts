import { decode, encode } from '@msgpack/msgpack';
import { BROWSER_REQUESTS, connect } from '../../../shared/host/messages.ts';
import { Unreachable, useConnection } from './connection.ts';

/** A larger body is sent as a `Blob`, which is slower to start but does not block this thread. */
const LARGE_BODY = 64_000;

/** The `flipbake edit` process that served this page. The page's own address carries its token. */
export const server = connect(BROWSER_REQUESTS, async (name, input) => {
  const bytes = encode(input, { ignoreUndefined: true }) as Uint8Array<ArrayBuffer>;
  const body = bytes.length > LARGE_BODY ? new Blob([bytes]) : bytes;
  const { isLost } = useConnection.getState();
  const response = isLost ? undefined : await fetch(`api/${name}`, { method: 'POST', body }).catch(() => undefined);
  if (!response?.ok) throw new Unreachable();
  return decode(await response.arrayBuffer());
});
