import type { ReactNode } from "react";
import type { Source } from "@/state/overview";
import { Field, Select, sentence } from "@/ui";
import { inScopeOrder, scopes } from "./scopes";

/** Where a new hook goes unless the user says otherwise: with the team's other hooks for Devin. */
export function usualFile(sources: readonly Source[]): string {
  const shared = sources.filter(({ scope, claude, name }) => scope === "project" && !claude && !name.startsWith("../"));
  return (shared.find(({ hooks, state }) => hooks > 0 && state === "loaded") ?? shared[0])?.path ?? "";
}

function describe({ scope, claude, state, why }: Source): string {
  const who = `${scopes[scope]?.audience}. Read by ${claude ? "Devin and Claude Code" : "Devin alone"}.`;
  if (state === "missing") return `${who} The file will be created.`;
  return why ? `${who} Devin takes no hooks from it now. ${sentence(why)}` : who;
}

interface Props {
  sources: readonly Source[];
  value: string;
  /** Names a first option, with an empty value. */
  none?: string;
  error?: ReactNode;
  onChange: (path: string) => void;
}

/** Chooses a hook file, and says who gets its hooks and which agents read it. */
export function FileField({ sources, value, none, error, onChange }: Props) {
  const chosen = sources.find(({ path }) => path === value);
  const options = inScopeOrder(sources).map(({ path, name, scope }) => ({
    value: path,
    label: `${name} (${scope === "project" ? "team" : "only you"})`,
  }));
  return (
    <Field label="File" hint={chosen && describe(chosen)} error={error}>
      <Select value={value} options={none ? [{ value: "", label: none }, ...options] : options} onChange={onChange} />
    </Field>
  );
}
