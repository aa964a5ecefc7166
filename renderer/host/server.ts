import { decode, encode } from '@msgpack/msgpack';
import { BROWSER_REQUESTS, connect } from '../../shared/host/messages.ts';
import { UserError } from '../../shared/project/user-error.ts';

/** The `flipbake edit` process that served this page. The page's own address carries its token. */
export const server = connect(BROWSER_REQUESTS, async (name, input) => {
  const body = encode(input, { ignoreUndefined: true }).slice();
  const response = await fetch(`api/${name}`, { method: 'POST', body }).catch(() => undefined);
  if (!response?.ok) throw new UserError('The editor cannot reach "flipbake edit", which may have been stopped.');
  return decode(await response.arrayBuffer());
});
