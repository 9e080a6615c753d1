import type { Source } from "@/state/overview";

/** Who gets the hooks of each scope: in a word, and in full. */
export const scopes: Record<string, { label: string; audience: string }> = {
  project: { label: "Project", audience: "The team, in this project" },
  local: { label: "Local", audience: "Only you, in this project" },
  user: { label: "User", audience: "Only you, in all your projects" },
};

/** The hook files, those of the project first. */
export function inScopeOrder(sources: readonly Source[]): Source[] {
  return Object.keys(scopes).flatMap((scope) => sources.filter((source) => source.scope === scope));
}
