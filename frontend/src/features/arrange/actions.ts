import { ArrowDown, ArrowUp, Copy, CopyPlus, FolderInput, Pencil, Play, Power, Trash2 } from "lucide-react";
import { api } from "@/api";
import { change } from "@/components/useChange";
import { navigate } from "@/state/navigation";
import type { Hook } from "@/state/overview";
import type { MenuItem } from "@/ui";
import { showResult, transfer } from "./dialogs";
import { stepTarget } from "./order";

/** What can be done to the chosen hooks, for menus, buttons and shortcuts alike. The first three get buttons. */
export function hookActions(
  chosen: readonly Hook[],
  all: readonly Hook[],
): [MenuItem, MenuItem, MenuItem, ...MenuItem[]] {
  const ids = chosen.map(({ id }) => id);
  const running = chosen.filter(({ status }) => status !== "off").map(({ id }) => id);
  const step = (way: "up" | "down") => {
    const before = stepTarget(all, chosen, way);
    return { disabled: before === undefined, onSelect: () => change(() => api.PreviewReorder(ids, before ?? "")) };
  };
  return [
    {
      label: "Edit",
      icon: Pencil,
      shortcut: "E",
      disabled: ids.length !== 1,
      onSelect: () => navigate("edit", { hookId: ids[0] }),
    },
    {
      label: "Test",
      icon: Play,
      shortcut: "T",
      disabled: ids.length !== 1,
      onSelect: () => navigate("test", { hookId: ids[0] }),
    },
    {
      label: running.length > 0 ? "Switch off" : "Switch on",
      icon: Power,
      shortcut: "X",
      onSelect: () => change(() => (running.length > 0 ? api.PreviewOff(running) : api.PreviewOn(ids))),
    },
    { label: "Move to…", icon: FolderInput, shortcut: "M", separated: true, onSelect: () => transfer("Move", chosen) },
    { label: "Copy to…", icon: Copy, shortcut: "C", onSelect: () => transfer("Copy", chosen) },
    {
      label: "Duplicate",
      icon: CopyPlus,
      shortcut: "Mod+D",
      onSelect: () => change(() => api.PreviewDuplicate(ids)).then(showResult),
    },
    { label: "Run earlier", icon: ArrowUp, shortcut: "Alt+ArrowUp", separated: true, ...step("up") },
    { label: "Run later", icon: ArrowDown, shortcut: "Alt+ArrowDown", ...step("down") },
    {
      label: "Remove",
      icon: Trash2,
      shortcut: "Delete",
      danger: true,
      separated: true,
      onSelect: () => change(() => api.PreviewRemove(ids), { action: "Remove" }),
    },
  ];
}
