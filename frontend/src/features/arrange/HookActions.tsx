import { Ellipsis, Power } from "lucide-react";
import { useEffect, useEffectEvent, useRef } from "react";
import { selectOnly } from "@/features/hooks/selection";
import { useCommands } from "@/state/commands";
import { type Hook, useOverview } from "@/state/overview";
import { Button, ContextMenu, IconButton, Menu, type MenuItem } from "@/ui";
import { hookActions } from "./actions";
import { DragLayer } from "./DragLayer";
import { hookAt } from "./drop";

/** The buttons for the selected hooks. It also gives the list its shortcuts, its menu and its dragging. */
export function HookActions({ hooks }: { hooks: readonly Hook[] }) {
  const overview = useOverview().data;
  const all = overview?.hooks ?? [];
  const actions = hookActions(hooks, all);
  const [edit, test, toggle] = actions;
  useCommands(
    actions.map(({ label, icon, shortcut, disabled, onSelect }) => ({
      // A bare "Test" would answer the native menu's item of that name.
      title: `${hooks.length === 1 ? "Hook" : "Hooks"}: ${label}`,
      group: hooks.length === 1 ? "Selected hook" : "Selected hooks",
      icon,
      shortcut,
      disabled,
      run: onSelect,
    })),
  );
  return (
    <>
      {[edit, test].map(
        ({ label, icon, disabled, onSelect }) =>
          !disabled && (
            <Button key={label} icon={icon} onClick={onSelect}>
              {label}
            </Button>
          ),
      )}
      <IconButton variant="default" icon={Power} label={toggle.label} onClick={toggle.onSelect} />
      <Menu items={actions}>
        <IconButton variant="default" icon={Ellipsis} label="More actions" />
      </Menu>
      <RowMenu items={actions} selected={hooks} all={all} />
      {overview && <DragLayer selected={hooks} overview={overview} />}
    </>
  );
}

interface RowMenuProps {
  items: readonly MenuItem[];
  selected: readonly Hook[];
  all: readonly Hook[];
}

/** The list is drawn before any menu has loaded, so its right clicks are passed on to one here. */
function RowMenu({ items, selected, all }: RowMenuProps) {
  const trigger = useRef<HTMLSpanElement>(null);
  const open = useEffectEvent((event: MouseEvent) => {
    const target = event.target as Element;
    // The Menu key aims at the list itself.
    const hook = hookAt(target, all) ?? (target.matches("[role=listbox]:has([data-hook])") ? selected[0] : undefined);
    if (!hook) return;
    event.preventDefault();
    if (!selected.includes(hook)) selectOnly(hook);
    const { clientX, clientY } = event;
    trigger.current?.dispatchEvent(
      new MouseEvent("contextmenu", { bubbles: true, cancelable: true, clientX, clientY }),
    );
  });
  useEffect(() => {
    const listener = (event: MouseEvent) => open(event);
    document.addEventListener("contextmenu", listener);
    return () => document.removeEventListener("contextmenu", listener);
  }, []);
  return (
    <ContextMenu items={items}>
      <span ref={trigger} hidden />
    </ContextMenu>
  );
}
