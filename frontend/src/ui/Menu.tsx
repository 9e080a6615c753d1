import * as Context from "@radix-ui/react-context-menu";
import * as Dropdown from "@radix-ui/react-dropdown-menu";
import type { LucideIcon } from "lucide-react";
import type { ReactElement } from "react";
import { cx } from "./cx";
import { Kbd } from "./Kbd";
import styles from "./Menu.module.css";

export interface MenuItem {
  label: string;
  icon?: LucideIcon;
  /** Shown only; `useCommands` makes a shortcut work. */
  shortcut?: string;
  danger?: boolean;
  disabled?: boolean;
  /** Draws a line above the item. */
  separated?: boolean;
  onSelect: () => void;
}

interface Props {
  items: readonly MenuItem[];
  /** The one element that opens the menu. */
  children: ReactElement;
}

export function Menu({ items, align = "end", children }: Props & { align?: "start" | "end" }) {
  return (
    <Dropdown.Root modal={false}>
      <Dropdown.Trigger asChild>{children}</Dropdown.Trigger>
      <Dropdown.Portal>
        <Dropdown.Content align={align} sideOffset={4} collisionPadding={8} className={styles.menu}>
          <Items Item={Dropdown.Item} items={items} />
        </Dropdown.Content>
      </Dropdown.Portal>
    </Dropdown.Root>
  );
}

/** The same menu on a right click or the Menu key. */
export function ContextMenu({ items, children }: Props) {
  return (
    <Context.Root modal={false}>
      <Context.Trigger asChild>{children}</Context.Trigger>
      <Context.Portal>
        <Context.Content collisionPadding={8} className={styles.menu}>
          <Items Item={Context.Item} items={items} />
        </Context.Content>
      </Context.Portal>
    </Context.Root>
  );
}

function Items({ Item, items }: { Item: typeof Dropdown.Item; items: readonly MenuItem[] }) {
  return items.map(({ label, icon: Icon, shortcut, danger, disabled, separated, onSelect }) => (
    <Item
      key={label}
      disabled={disabled}
      className={cx(styles.item, danger && styles.danger, separated && styles.separated)}
      onSelect={() => onSelect()}
    >
      {Icon && <Icon />}
      <span className="grow truncate">{label}</span>
      {shortcut && <Kbd shortcut={shortcut} />}
    </Item>
  ));
}
