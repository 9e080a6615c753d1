import type { ComponentType } from "react";
import { ApprovalSettings } from "@/features/bench/ApprovalSettings";
import { ModelSettings } from "@/features/bench/ModelSettings";
import { RecordingSettings } from "@/features/recording/RecordingSettings";
import { AppearanceSettings } from "./AppearanceSettings";
import { DevinVersionSettings } from "./DevinVersionSettings";
import { EditorSettings } from "./EditorSettings";

interface SettingsSection {
  id: string;
  title: string;
  hint?: string;
  Component: ComponentType;
}

/** The sections of the Settings view, which draws each one's title and hint. */
export const settingsSections: SettingsSection[] = [
  { id: "appearance", title: "Appearance", Component: AppearanceSettings },
  { id: "editor", title: "My editor", hint: "Where a file:line link opens.", Component: EditorSettings },
  {
    id: "devin",
    title: "Devin",
    hint: "Versions differ in the events that they load, and in what one bad entry costs.",
    Component: DevinVersionSettings,
  },
  {
    id: "recording",
    title: "Recording",
    hint: "For the observer and for traced hooks, in all your projects.",
    Component: RecordingSettings,
  },
  {
    id: "model",
    title: "Prompt hooks",
    hint: "The model that stands in for Devin's own in a test. It is sent the hook's prompt and the masked event.",
    Component: ModelSettings,
  },
  {
    id: "approvals",
    title: "Approvals",
    hint: "A test asks before a command first runs in a project, and again when it or its script changes.",
    Component: ApprovalSettings,
  },
];
