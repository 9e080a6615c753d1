/** Each view, and what it can be opened with. */
export interface Destinations {
  hooks: { hookId?: string; file?: string };
  /** `masked`, `cut` and `omitted` say how a recorded payload differs from what the agent sent. */
  test: { tab?: string; hookId?: string; payload?: string; masked?: boolean; cut?: boolean; omitted?: boolean };
  live: { hookId?: string; tab?: "timeline" | "statistics" };
  problems: { problemId?: string; hookId?: string; file?: string };
  /** The hook form: for a hook, or for a new one that starts in `file` and on `event`. */
  edit: { hookId?: string; file?: string; event?: string };
  templates: { name?: string; file?: string };
  migrate: Record<string, never>;
  sources: { file?: string };
  /** The raw editor for a hook file, or the editor for a script that `hookId` runs. */
  text: { path?: string; line?: number; hookId?: string };
  changes: Record<string, never>;
  settings: { section?: string };
}

export type ViewId = keyof Destinations;
