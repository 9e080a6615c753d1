import { api, type workspace } from "@/api";
import { useProjectQuery } from "./queries";

export type Problem = workspace.Problem;

/** What the rules find in the open project. */
export function useDiagnosis() {
  return useProjectQuery(["diagnosis"], api.Diagnose, { staleTime: Infinity });
}

/** The explanation of a rule, once it has loaded. */
export function useRule(name: string) {
  return useProjectQuery(["rules"], api.Rules, { staleTime: Infinity }).data?.find((rule) => rule.name === name);
}
