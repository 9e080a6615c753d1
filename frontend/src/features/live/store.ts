import type { workspace } from "@/api";
import { createProjectStore } from "@/state/projectStore";

export type Query = workspace.RecordQuery;

export const everything: Query = {
  project: "",
  agent: "",
  kind: "",
  event: "",
  tool: "",
  hook: "",
  outcome: "",
  search: "",
};

/** Go's workspace.AllProjects. */
export const allProjects = "*";

export const pageSize = 100;

/** The timeline never holds more records than this, however long the history is. */
export const maxShown = 1000;

interface Live {
  tab: "timeline" | "statistics";
  query: Query;
  /** The timeline shows the newest `limit` records before this seq. At 0 it follows. */
  before: number;
  limit: number;
  /** Scrolling paused it, so scrolling back resumes. */
  scrolled: boolean;
  /** The `before` of each newer stretch that the user came through. */
  newer: number[];
  /** Changes when the list is to start again at its top. */
  visit: number;
  /** The warnings that the user has read. */
  dismissed: string[];
  selected?: { key: string; seq: number };
}

const following = { before: 0, limit: pageSize, scrolled: false, newer: [] };

export const useLive = createProjectStore<Live>({
  tab: "timeline",
  query: everything,
  visit: 0,
  dismissed: [],
  ...following,
});

export function isFiltered(query: Query): boolean {
  return Object.values(query).some(Boolean);
}

/** Shows another stretch of records from its top. A selection would pull the list away from there. */
function show(change: (now: Live) => Partial<Live>) {
  useLive.setState((now) => ({ visit: now.visit + 1, selected: undefined, scrolled: false, ...change(now) }));
}

export function filterBy(change: Partial<Query>) {
  show(({ query }) => ({ query: { ...query, ...change }, ...following }));
}

export function showRunsOf(hook: string) {
  filterBy({ ...everything, hook });
  useLive.setState({ tab: "timeline" });
}

export function pauseAfter(seq: number, scrolled = false) {
  useLive.setState({ before: seq + 1, scrolled });
}

export function follow() {
  show(() => following);
}

/** Follows again, in a list that the user has scrolled back to its top. */
export function followInPlace() {
  useLive.setState(following);
}

export function showOlderThan(seq: number, newestShown: number) {
  show(({ newer }) => ({ before: seq, newer: [...newer, newestShown + 1] }));
}

export function showNewer() {
  show(({ newer }) => ({ before: newer.at(-1), newer: newer.slice(0, -1) }));
}
