/** Each view, and what it can be opened with. */
export interface Destinations {
  hooks: { hookId?: string; file?: string };
  test: { hookId?: string; payload?: string };
  live: { hookId?: string };
  problems: { hookId?: string; file?: string };
  sources: { file?: string };
  settings: { section?: string };
}

export type ViewId = keyof Destinations;
