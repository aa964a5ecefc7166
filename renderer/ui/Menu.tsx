import { Check, ChevronRight } from 'lucide-react';
import { ContextMenu, DropdownMenu } from 'radix-ui';
import { type ReactElement, useRef } from 'react';
import { showShortcut } from './keys.ts';
import type { MenuCommand, MenuEntry } from './menu-entries.ts';
import { attempt } from './notices.ts';

interface MenuProps {
  /** Called as the menu opens. */
  entries: () => MenuEntry[];
  children: ReactElement;
}

interface ItemsProps {
  primitives: typeof DropdownMenu | typeof ContextMenu;
  entries: () => MenuEntry[];
  onChoose(command: MenuCommand): void;
}

function Items({ primitives: Radix, entries, onChoose }: ItemsProps) {
  return entries().map((entry, place) => {
    const key = typeof entry === 'object' && 'id' in entry ? entry.id : place;
    if (entry === '-') return <Radix.Separator key={key} className="menu-separator" />;
    if ('entries' in entry) {
      return (
        <Radix.Sub key={key}>
          <Radix.SubTrigger className="menu-item" disabled={entry.entries.length === 0}>
            {entry.label} <ChevronRight />
          </Radix.SubTrigger>
          <Radix.Portal>
            <Radix.SubContent className="popup menu" collisionPadding={8}>
              <Items primitives={Radix} entries={() => entry.entries} onChoose={onChoose} />
            </Radix.SubContent>
          </Radix.Portal>
        </Radix.Sub>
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
      <Radix.Item key={key} {...props}>
        {content}
      </Radix.Item>
    ) : (
      <Radix.CheckboxItem key={key} checked={entry.checked} {...props}>
        {content}
      </Radix.CheckboxItem>
    );
  });
}

/** A chosen command runs after the menu has restored the focus, so that the command can move the focus itself. */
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
          <Items primitives={DropdownMenu} {...items} />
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
          <Items primitives={ContextMenu} {...items} />
        </ContextMenu.Content>
      </ContextMenu.Portal>
    </ContextMenu.Root>
  );
}
