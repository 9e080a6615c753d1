import {
  Activity,
  ArrowRightLeft,
  FileCode,
  FlaskConical,
  FolderTree,
  History,
  LayoutTemplate,
  type LucideIcon,
  Pencil,
  Settings,
  Stethoscope,
  Webhook,
} from "lucide-react";
import type { ComponentType } from "react";
import { HooksView } from "@/features/hooks/HooksView";
import type { ViewId } from "@/state/destinations";
import { lazy } from "@/ui";

export interface ViewEntry {
  id: ViewId;
  title: string;
  icon: LucideIcon;
  Component: ComponentType;
  /** Where the rail lists it. A view that is reached from another names that one in `under`. */
  rail?: "top" | "bottom";
  under?: ViewId;
  shortcut?: string;
  /** Drawn at the end of its line in the rail: a count, or a light. */
  Marker?: ComponentType;
}

/** Every view, in the rail's order. Only the first is part of the first bundle. */
export const views: ViewEntry[] = [
  { id: "hooks", title: "Hooks", icon: Webhook, rail: "top", shortcut: "Mod+1", Component: HooksView },
  {
    id: "edit",
    title: "Edit hook",
    icon: Pencil,
    under: "hooks",
    Component: lazy(() => import("@/features/editor/EditorView")),
  },
  {
    id: "templates",
    title: "Templates",
    icon: LayoutTemplate,
    under: "hooks",
    Component: lazy(() => import("@/features/templates/TemplatesView")),
  },
  {
    id: "test",
    title: "Test",
    icon: FlaskConical,
    rail: "top",
    shortcut: "Mod+2",
    Component: lazy(() => import("@/features/bench/TestView")),
  },
  {
    id: "live",
    title: "Live",
    icon: Activity,
    rail: "top",
    shortcut: "Mod+3",
    Component: lazy(() => import("@/features/live/LiveView")),
  },
  {
    id: "problems",
    title: "Problems",
    icon: Stethoscope,
    rail: "top",
    shortcut: "Mod+4",
    Component: lazy(() => import("@/features/problems/ProblemsView")),
    Marker: lazy(() => import("@/features/problems/ProblemCount")),
  },
  {
    id: "migrate",
    title: "From Claude Code to Devin",
    icon: ArrowRightLeft,
    under: "problems",
    Component: lazy(() => import("@/features/migrate/MigrateView")),
  },
  {
    id: "sources",
    title: "Sources",
    icon: FolderTree,
    rail: "top",
    shortcut: "Mod+5",
    Component: lazy(() => import("@/features/sources/SourcesView")),
  },
  {
    id: "text",
    title: "Edit file",
    icon: FileCode,
    under: "hooks",
    Component: lazy(() => import("@/features/text/TextView")),
  },
  {
    id: "changes",
    title: "Changes",
    icon: History,
    rail: "bottom",
    Component: lazy(() => import("@/features/changes/ChangesView")),
  },
  {
    id: "settings",
    title: "Settings",
    icon: Settings,
    rail: "bottom",
    shortcut: "Mod+,",
    Component: lazy(() => import("@/features/settings/SettingsView")),
  },
];

/** Mounted for as long as a project is open: the commands that a feature offers in every view. */
export const residents: ComponentType[] = [
  lazy(() => import("./JobCommands")),
  lazy(() => import("@/features/editor/NewHookCommands")),
  lazy(() => import("@/features/recording/RecordingCommands")),
  lazy(() => import("@/features/changes/ChangeCommands")),
];
