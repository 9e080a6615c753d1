import { api } from "@/api";
import { change } from "@/components/useChange";
import type { Problem } from "@/state/problems";

export function fix(problem: Problem) {
  return change(() => api.PreviewFix(problem.id), { action: "Fix" });
}

export function fixAllSafe() {
  return change(() => api.PreviewFixAll(), { action: "Fix all" });
}

/** Silences a rule for these hooks or, given none, for the project. */
export function silence(rule: string, hookIds: string[] = []) {
  return change(() => api.PreviewSilence(rule, hookIds), { action: "Silence" });
}

export function unsilence({ rule, hooks }: Problem) {
  return change(() => api.PreviewUnsilence(rule, hooks));
}
