import type { ComponentType } from "react";
import { AppearanceSettings } from "@/features/settings/AppearanceSettings";
import { DevinVersionSettings } from "@/features/settings/DevinVersionSettings";
import { EditorSettings } from "@/features/settings/EditorSettings";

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
];
