import { BRIDGE_NAME, type DesktopBridge } from '../../shared/host/bridge.ts';
import type { Host } from '../../shared/host/host.ts';
import { createBrowserHost } from './browser-host.ts';
import { createDesktopHost } from './desktop-host.ts';

const bridge = (globalThis as { [BRIDGE_NAME]?: DesktopBridge })[BRIDGE_NAME];

export const host: Host = bridge ? createDesktopHost(bridge) : createBrowserHost();
