import { useId } from "react";
import type { workspace } from "@/api";
import { useVocabulary } from "@/state/overview";
import { Badge, Field, Input, Notice, Row, Stack, sentence } from "@/ui";
import type { HookForm } from "./useHookForm";

const hints: Record<string, string> = {
  tool: "A regular expression, tried anywhere in the tool's name. Leave it empty for every tool.",
  trigger: "manual or auto. Leave it empty for both.",
};

/** The matcher, and under it the tools that it catches as it stands. */
export function MatcherField({ form, event, error }: { form: HookForm; event?: workspace.EventInfo; error?: string }) {
  const suggestions = useId();
  const tools = useVocabulary().data?.tools ?? [];
  const check = form.check.data;
  const hint = event && (hints[event.subject] ?? `${event.name} has no tool to match. Leave this empty.`);
  const warning = !error && (check?.dead ? `This never fires: ${check.dead}` : check?.doubt);
  return (
    <Stack gap={2}>
      <Field label="Matcher" hint={hint} error={error}>
        <Input
          mono
          list={suggestions}
          value={form.fields.matcher}
          onChange={({ target }) => form.update({ matcher: target.value })}
        />
      </Field>
      <datalist id={suggestions}>
        {event?.subject === "tool" &&
          tools.map(({ name, does }) => <option key={name} value={`^${name}$`} label={does} />)}
      </datalist>
      {event?.subject === "tool" && check && !error && (
        <Stack gap={1} role="status" aria-label="Tools that the matcher catches">
          <Caught agent="Devin" names={check.tools} all={check.tools.length === tools.length} />
          {check.claude_tools.length > 0 && (
            <Caught agent="Claude Code" names={check.claude_tools} all={form.fields.matcher === ""} />
          )}
        </Stack>
      )}
      {warning && <Notice tone="warning">{sentence(warning)}</Notice>}
    </Stack>
  );
}

function Caught({ agent, names, all }: { agent: string; names: readonly string[]; all: boolean }) {
  return (
    <Row wrap gap={1}>
      <span className="small muted">In {agent} it catches</span>
      {names.length === 0 && <Badge tone="warning">no known tool</Badge>}
      {(all ? ["every tool"] : names).map((name) => (
        <Badge key={name} tone="accent" mono={!all}>
          {name}
        </Badge>
      ))}
    </Row>
  );
}
