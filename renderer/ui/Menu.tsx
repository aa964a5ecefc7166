import { Check, ChevronRight } from 'lucide-react';
import { ContextMenu, DropdownMenu } from 'radix-ui';
import type { ReactElement } from 'react';
import { useRef } from 'react';
import { showShortcut } from './keys.ts';
import type { MenuCommand, MenuEntry } from './menu-entries.ts';
import { attempt } from './notices.ts';

interface MenuProps {
  /** Called as the menu opens. */
  entries: () => MenuEntry[];
  children: ReactElement;
}

interface ItemsProps {
  parts: typeof DropdownMenu | typeof ContextMenu;
  entries: () => MenuEntry[];
  onChoose(command: MenuCommand): void;
}

function Items({ parts: Parts, entries, onChoose }: ItemsProps) {
  return entries().map((entry, place) => {
    const key = typeof entry === 'object' && 'id' in entry ? entry.id : place;
    if (entry === '-') return <Parts.Separator key={key} className="menu-separator" />;
    if ('entries' in entry) {
      return (
        <Parts.Sub key={key}>
          <Parts.SubTrigger className="menu-item" disabled={entry.entries.length === 0}>
            {entry.label} <ChevronRight />
          </Parts.SubTrigger>
          <Parts.Portal>
            <Parts.SubContent className="popup menu" collisionPadding={8}>
              <Items parts={Parts} entries={() => entry.entries} onChoose={onChoose} />
            </Parts.SubContent>
          </Parts.Portal>
        </Parts.Sub>
      );
    }
    const props = { className: 'menu-item', disabled: entry.enabled === false, onSelect: () => onChoose(entry) };
    const content = (
      <>
        {entry.checked && <Check className="menu-check" />}
        <span className="clipped">{entry.label}</span>
        {entry.shortcut && <kbd>{showShortcut(entry.shortcut)}</kbd>}
      </>
    );
    return entry.checked === undefined ? (
      <Parts.Item key={key} {...props}>
        {content}
      </Parts.Item>
    ) : (
      <Parts.CheckboxItem key={key} checked={entry.checked} {...props}>
        {content}
      </Parts.CheckboxItem>
    );
  });
}

/** A chosen command runs once the menu has given the focus back, so that it is free to take it. */
function useContent(entries: MenuProps['entries']) {
  const chosen = useRef<MenuCommand>(undefined);
  const runChosen = () => {
    const command = chosen.current;
    chosen.current = undefined;
    if (command) queueMicrotask(() => attempt(command.run));
  };
  return {
    content: { className: 'popup menu', collisionPadding: 8, onCloseAutoFocus: runChosen },
    items: {
      entries,
      onChoose(command: MenuCommand) {
        chosen.current = command;
      },
    },
  };
}

// The menus are not modal: a modal one injects a style sheet, which the content security policy forbids.

/** Opens under its child, a button. */
export function ButtonMenu({ entries, children }: MenuProps) {
  const { content, items } = useContent(entries);
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{children}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content {...content} sideOffset={4} align="start">
          <Items parts={DropdownMenu} {...items} />
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

/** Opens on a right click in its child. */
export function RightClickMenu({ entries, children }: MenuProps) {
  const { content, items } = useContent(entries);
  return (
    <ContextMenu.Root modal={false}>
      <ContextMenu.Trigger asChild>{children}</ContextMenu.Trigger>
      <ContextMenu.Portal>
        <ContextMenu.Content {...content}>
          <Items parts={ContextMenu} {...items} />
        </ContextMenu.Content>
      </ContextMenu.Portal>
    </ContextMenu.Root>
  );
}
