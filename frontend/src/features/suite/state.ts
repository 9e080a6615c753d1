import { useEffect } from "react";
import { api, type suite, type workspace } from "@/api";
import { useBackendEvent } from "@/state/events";
import { useJob } from "@/state/job";
import { createProjectStore } from "@/state/projectStore";
import { refreshProject, useProjectQuery } from "@/state/queries";

interface SuiteState {
  /** The latest result of each test, by id. */
  results: ReadonlyMap<string, suite.Result>;
  /** The stamp of the files that the results are from. */
  stamp?: string;
  /** From the latest run of all tests. */
  summary?: suite.Summary;
  selectedId?: string;
  showing: "tests" | "coverage";
  rerun: boolean;
}

/** The results stay while the user mends a hook in another view. */
export const useSuite = createProjectStore<SuiteState>({ results: new Map(), showing: "tests", rerun: false });

/** The saved tests, kept current while the component is mounted. */
export function useSavedTests() {
  const { start } = useJob<void>();
  useEffect(() => void start(api.WatchTests), [start]);
  useBackendEvent("tests:changed", () => refreshProject("saved-tests"));
  return useProjectQuery<workspace.TestList>(["saved-tests"], api.SavedTests);
}

/** A test's result, unless another test has taken its place in the file since. */
export function resultOf(test: suite.Listing, results: SuiteState["results"]): suite.Result | undefined {
  const result = results.get(test.id);
  return result?.name === test.name ? result : undefined;
}

export function useTrialChoices(hookId: string) {
  return useProjectQuery(["trial-choices", hookId], () => api.TrialChoices(hookId), { enabled: hookId !== "" });
}
