export interface MenuCommand {
  id: string;
  label: string;
  shortcut?: string;
  enabled?: boolean;
  checked?: boolean;
  run(): unknown;
}

export interface Submenu {
  label: string;
  entries: MenuEntry[];
}

/** `-` is a separator. */
export type MenuEntry = '-' | MenuCommand | Submenu;

/** Every command, those of submenus included. */
export function commandsIn(entries: readonly MenuEntry[]): MenuCommand[] {
  return entries.flatMap((entry) => (entry === '-' ? [] : 'entries' in entry ? commandsIn(entry.entries) : entry));
}
