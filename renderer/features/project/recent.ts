import { create } from 'zustand';
import { host } from '../../core/host/host.ts';

export const useRecent = create<{ paths: string[] }>(() => ({ paths: [] }));

export async function refreshRecent(): Promise<void> {
  useRecent.setState({ paths: await host.recentProjects({}) });
}
