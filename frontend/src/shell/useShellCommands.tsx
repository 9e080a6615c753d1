import { ArrowLeft, FolderOpen, History, Keyboard, RotateCcw, RotateCw, Search, Sparkles, X } from "lucide-react";
import { api, type app } from "@/api";
import { type Command, useCommands } from "@/state/commands";
import { goBack, navigate } from "@/state/navigation";
import { chooseProject, closeProject, openDemo, resetDemo } from "@/state/session";
import { confirm, lazy, openDialog } from "@/ui";
import { views } from "./views";

const Palette = lazy(() => import("./Palette"));
const ShortcutSheet = lazy(() => import("./ShortcutSheet"));

export const openPalette = () => openDialog((close) => <Palette onClose={close} />);
export const openProjectSwitcher = () => openDialog((close) => <Palette projectsOnly onClose={close} />);
export const openShortcuts = () => openDialog((close) => <ShortcutSheet onClose={close} />);

function focusSearch() {
  const box = document.querySelector<HTMLInputElement>("main input[type=search]");
  box?.focus();
  box?.select();
}

const everywhere: Command[] = [
  { title: "Open project…", group: "Project", icon: FolderOpen, shortcut: "Mod+O", run: chooseProject },
  { title: "Switch project…", group: "Project", icon: History, shortcut: "Mod+P", run: openProjectSwitcher },
  { title: "Open the demo", group: "Project", icon: Sparkles, run: openDemo },
  { title: "Command palette", group: "Window", icon: Search, shortcut: "Mod+K", run: openPalette },
  { title: "Keyboard shortcuts", group: "Window", icon: Keyboard, shortcut: "Mod+/", run: openShortcuts },
];

const inProject: Command[] = [
  ...views
    .filter(({ rail }) => rail)
    .map(({ id, title, icon, shortcut }) => ({ title, group: "Go to", icon, shortcut, run: () => navigate(id) })),
  { title: "Back", group: "Go to", icon: ArrowLeft, shortcut: "Alt+ArrowLeft", run: goBack },
  ...everywhere,
  { title: "Search this view", group: "Window", icon: Search, shortcut: "Mod+F", run: focusSearch },
  { title: "Read the files again", group: "Project", icon: RotateCw, shortcut: "Mod+R", run: api.Reload },
  { title: "Close project", group: "Project", icon: X, run: closeProject },
];

async function confirmResetDemo() {
  const body = "Its files, approvals and recorded events return to how they were at first.";
  if (await confirm({ title: "Reset the demo?", body, action: "Reset", danger: true })) await resetDemo();
}

const inDemo: Command[] = [
  ...inProject,
  { title: "Reset the demo…", group: "Project", icon: RotateCcw, run: confirmResetDemo },
];

export function useShellCommands(project: app.Project | undefined) {
  const commands = project?.demo ? inDemo : inProject;
  useCommands(project ? commands : everywhere);
}
