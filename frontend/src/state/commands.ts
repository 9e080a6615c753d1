import type { LucideIcon } from "lucide-react";
import { type RefObject, useEffect, useRef } from "react";
import { matchesShortcut, toast } from "@/ui";

export interface Command {
  /** Its line in the palette. The native menus name commands by their titles too. */
  title: string;
  /** Its heading in the palette and on the sheet of shortcuts. */
  group: string;
  icon?: LucideIcon;
  /** Such as "Mod+Shift+Z" or "E". A key that text fields use does nothing while one has the focus. */
  shortcut?: string;
  disabled?: boolean;
  /** While a dialog is open, only such commands answer their keys. */
  inDialog?: boolean;
  run: () => unknown;
}

const mounted = new Set<RefObject<readonly Command[]>>();

/** Offers commands in the palette, and binds their shortcuts, while the component is mounted. */
export function useCommands(commands: readonly Command[]) {
  const latest = useRef(commands);
  useEffect(() => {
    latest.current = commands;
  });
  useEffect(() => {
    mounted.add(latest);
    return () => void mounted.delete(latest);
  }, []);
}

/** The commands on offer, those of the latest mounted component first. */
function currentCommands(): Command[] {
  return [...mounted].reverse().flatMap((commands) => commands.current);
}

const sharedGroups = ["Hooks", "Go to", "Recording", "Changes", "Project", "Hook files", "Window"];

/** The commands in the order that they are listed: the view's own groups, then those that every view shares. */
export function listedCommands(): Command[] {
  const rank = ({ group }: Command) => sharedGroups.indexOf(group);
  const keyless = ({ shortcut }: Command) => Number(!shortcut);
  return currentCommands().sort((a, b) => rank(a) - rank(b) || keyless(a) - keyless(b));
}

export async function runCommand(command: Command) {
  try {
    await command.run();
  } catch (error) {
    toast.error(error);
  }
}

function runnable(): Command[] {
  const dialogIsOpen = document.querySelector("[role=dialog], [role=menu]") !== null;
  return currentCommands().filter(({ disabled, inDialog }) => !disabled && (inDialog || !dialogIsOpen));
}

export function runCommandTitled(title: string) {
  const command = runnable().find((candidate) => candidate.title === title);
  if (command) void runCommand(command);
}

const textFields = "textarea, select, [contenteditable=true], input:not([type=checkbox], [type=radio])";
const usedByTextFields = /^(?!.*(Mod|Alt)\+|Escape)|\+([ACVXYZ]|Backspace|Delete|Arrow\w+)$/;

/** Runs the command that a key stands for, if any. */
export function runShortcut(event: KeyboardEvent) {
  if (event.defaultPrevented) return;
  const typing = event.target instanceof Element && event.target.matches(textFields);
  const command = runnable().find(
    ({ shortcut }) => shortcut && matchesShortcut(event, shortcut) && !(typing && usedByTextFields.test(shortcut)),
  );
  if (!command) return;
  event.preventDefault();
  void runCommand(command);
}
