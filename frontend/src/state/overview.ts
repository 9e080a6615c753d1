import { queryOptions, useQuery } from "@tanstack/react-query";
import { api, type workspace } from "@/api";
import { overviewKey, useProjectQuery } from "./queries";

export type Hook = workspace.HookInfo;
export type Source = workspace.SourceInfo;

export const overviewQuery = queryOptions({
  queryKey: overviewKey,
  queryFn: () => api.Overview(),
  staleTime: Infinity,
  gcTime: Infinity,
});

/** Every source and every declared hook of the open project. */
export function useOverview() {
  return useQuery(overviewQuery);
}

/** The events and tools of the modelled Devin version. */
export function useVocabulary() {
  return useProjectQuery(["vocabulary"], api.Vocabulary, { staleTime: Infinity });
}

/** The short name of a hook file, from its path. */
export function useSourceName(path: string): string {
  return useOverview().data?.sources.find((source) => source.path === path)?.name ?? path;
}

/** A prompt hook's prompt, and any other hook's command. */
export function hookBody(hook: Hook): string {
  return hook.type === "prompt" ? hook.prompt : hook.command;
}

/** A command without the project variable that most begin with, so that a narrow column shows what differs. */
export function shortCommand(command: string): string {
  return command.replace(/("?)\$\{?(?:DEVIN|CLAUDE)_PROJECT_DIR\}?(?:"\/|\/([^"\s]*)\1)/g, "$2");
}

// More than the widest row shows; a command may be megabytes long.
const longestSummary = 400;

/** What stands for a hook on one line of a list. */
export function hookSummary(hook: Hook): string {
  if (hook.observer) return "Hookbench records this event";
  return shortCommand(hookBody(hook).slice(0, longestSummary));
}

const searchTexts = new WeakMap<Hook, string>();

/** What a search for a hook looks through, in lower case. */
export function searchText(hook: Hook): string {
  let text = searchTexts.get(hook);
  if (text === undefined) {
    const file = hook.source.split(/[\\/]/).slice(-2).join("/");
    text = [hook.id, hook.event, hook.matcher, hookBody(hook), file].join("\n").toLowerCase();
    searchTexts.set(hook, text);
  }
  return text;
}
