import type { Firing } from "./state";

/** The buttons beside the verdict on a single event. */
export function VerdictActions(_: { firing: Firing }) {
  return null;
}
