import { Rows3 } from "lucide-react";
import { api, type app, type suite } from "@/api";
import { useApprovedJob } from "@/components/run/useApprovedJob";
import type { Hook } from "@/state/overview";
import { createProjectStore } from "@/state/projectStore";
import { Checkbox, EmptyState, errorMessage, Field, Loading, Notice, Section, Select, sentence, Textarea } from "@/ui";
import { marks, SweepResult, type Swept } from "./SweepResult";
import { useTrialChoices } from "./state";
import { HookField, NoHook, Trial, useTrialHook } from "./Trial";

interface SweepState {
  tool: string;
  lists: readonly string[];
  pasted: string;
  must: string;
  last?: Swept;
}

const useSweep = createProjectStore<SweepState>({ tool: "", lists: [], pasted: "", must: "" });

export default function SweepTab() {
  const { hooks, hook, loading } = useTrialHook(
    ({ event }, { subject }) => subject === "tool" || event === "UserPromptSubmit",
  );
  if (loading) return <Loading />;
  if (hook) return <Sweep key={hook.id} hooks={hooks} hook={hook} />;
  return <NoHook icon={Rows3} title="No hook to sweep" next="A sweep needs a hook that fires on a tool or a prompt." />;
}

function Sweep({ hooks, hook }: { hooks: Hook[]; hook: Hook }) {
  const { tool, lists, pasted, must, last } = useSweep();
  const { data: choices, error } = useTrialChoices(hook.id);
  const carrier = choices?.carriers.find((each) => each.tool === tool) ?? choices?.carriers[0];
  const offered = choices?.lists.filter(({ kind }) => kind === carrier?.kind) ?? [];
  const rows: suite.Row[] = [
    ...pasted.split("\n").flatMap((text) => (text.trim() ? { text, must } : [])),
    ...offered.flatMap((list) =>
      lists.includes(list.name) ? list.rows.map((text) => ({ text, must: list.must })) : [],
    ),
  ];

  const job = useApprovedJob<app.SweepRun>();
  async function start() {
    if (!carrier) return;
    const request = { hook_id: hook.id, carrier, lists: [], rows };
    const run = await job.start((id) => api.Sweep(id, request));
    useSweep.setState({ last: run && { request, run } });
  }
  const toggle = (name: string, on: boolean) =>
    useSweep.setState({ lists: on ? [...lists, name] : lists.filter((other) => other !== name) });

  const form = (
    <>
      <HookField hooks={hooks} hook={hook} />
      {error && <Notice tone="danger">{sentence(errorMessage(error))}</Notice>}
      {choices && !carrier && <Notice>This hook fires on no tool that takes a command or a path.</Notice>}
      {carrier && choices && choices.carriers.length > 1 && (
        <Field label="Send">
          <Select
            value={carrier.tool}
            options={choices.carriers.map((each) => ({ value: each.tool, label: `${each.kind}, to ${each.tool}` }))}
            onChange={(next) => useSweep.setState({ tool: next })}
          />
        </Field>
      )}
      {carrier && (
        <>
          <Section title="Shipped lists" hint="With the spellings that slip past text guards. Model-labelled.">
            {offered.map(({ name, title, rows }) => (
              <Checkbox
                key={name}
                label={`${title} (${rows.length})`}
                checked={lists.includes(name)}
                onChange={(on) => toggle(name, on)}
              />
            ))}
          </Section>
          <Section title="Your own">
            <Field label={`Paste ${carrier.kind}, one a line`}>
              <Textarea
                mono
                rows={4}
                value={pasted}
                onChange={({ target }) => useSweep.setState({ pasted: target.value })}
              />
            </Field>
            <Select
              aria-label="Mark the pasted rows"
              value={must}
              options={marks(hook.event)}
              onChange={(next) => useSweep.setState({ must: next })}
            />
          </Section>
        </>
      )}
    </>
  );
  return (
    <Trial name="Sweep" doing="Sweeping" job={job} runs={carrier && rows.length} onStart={start} form={form}>
      {last?.request.hook_id === hook.id ? (
        <SweepResult swept={last} event={hook.event} onChange={(next) => useSweep.setState({ last: next })} />
      ) : (
        <EmptyState
          icon={Rows3}
          title="Try many at once"
          next="Pick a list or paste your own, and get this hook's verdict on each row. The rows are data on its stdin, and are never run."
        />
      )}
    </Trial>
  );
}
