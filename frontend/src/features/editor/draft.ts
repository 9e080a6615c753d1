import type { edit } from "@/api";
import type { Hook } from "@/state/overview";

/** A hook as the form holds it. The timeout is text, so that a half-typed number stays as typed. */
export type Fields = Omit<edit.Draft, "timeout"> & { timeout: string };

export const labels: Record<keyof Fields, string> = {
  event: "Event",
  matcher: "Matcher",
  type: "Type",
  command: "Command",
  prompt: "Prompt",
  timeout: "Timeout",
  fail_closed: "Fail closed",
};

const keys = Object.keys(labels) as (keyof Fields)[];

export function blankFields(event = "PreToolUse"): Fields {
  return { event, matcher: "", type: "command", command: "", prompt: "", timeout: "", fail_closed: false };
}

export function fieldsOf({ event, matcher, type, command, prompt, timeout, fail_closed }: edit.Draft | Hook): Fields {
  return { event, matcher, type, command, prompt, timeout: timeout ? String(timeout) : "", fail_closed };
}

/** JSON cannot carry what is not a number, so that goes as -1, which the backend refuses at its field. */
export function draftOf(fields: Fields): edit.Draft {
  const seconds = Number(fields.timeout);
  return { ...fields, timeout: Number.isFinite(seconds) ? seconds : -1 };
}

export function differences(a: Fields, b: Fields): (keyof Fields)[] {
  return keys.filter((key) => a[key] !== b[key]);
}

/** What the user changed from `was`, applied again to what the hook has become. */
export function reapply(was: Fields, mine: Fields, theirs: Fields): Fields {
  return { ...theirs, ...Object.fromEntries(differences(was, mine).map((key) => [key, mine[key]])) };
}
