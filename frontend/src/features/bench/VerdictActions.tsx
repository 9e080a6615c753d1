import { SaveAsTest } from "../suite/SaveAsTest";
import type { Firing } from "./state";

/** The buttons beside the verdict on a single event. */
export function VerdictActions({ firing }: { firing: Firing }) {
  return <SaveAsTest event={firing.payload} hookId={firing.hookId} />;
}
