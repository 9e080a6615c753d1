import { type Hook, searchText } from "@/state/overview";
import { createProjectStore } from "@/state/projectStore";
import { matchesWords } from "@/ui";

/** An empty field lets every hook through. */
export interface Filter {
  query: string;
  status: string;
  scope: string;
  event: string;
}

export const noFilter: Filter = { query: "", status: "", scope: "", event: "" };

export type Grouping = "file" | "lifecycle";

export const useFilter = createProjectStore(noFilter);
export const useGrouping = createProjectStore<Grouping>("file");

export function applyFilter(hooks: readonly Hook[], { query, status, scope, event }: Filter): Hook[] {
  const matches = matchesWords(query);
  return hooks.filter(
    (hook) =>
      (!status || hook.status === status) &&
      (!scope || hook.scope === scope) &&
      (!event || hook.event === event) &&
      (!query || matches(searchText(hook))),
  );
}
