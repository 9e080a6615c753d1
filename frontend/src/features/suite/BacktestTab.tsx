import { History } from "lucide-react";
import { api, type app, type edit, type workspace } from "@/api";
import { useApprovedJob } from "@/components/run/useApprovedJob";
import { navigate } from "@/state/navigation";
import { type Hook, useVocabulary } from "@/state/overview";
import { createProjectStore } from "@/state/projectStore";
import { useProjectQuery } from "@/state/queries";
import {
  Button,
  CodeEditor,
  EmptyState,
  errorMessage,
  Field,
  Input,
  Loading,
  plural,
  RadioGroup,
  Section,
  Select,
  Stack,
  sentence,
  Textarea,
} from "@/ui";
import { BacktestResult, eventLimit } from "./BacktestResult";
import { useTrialChoices } from "./state";
import { HookField, Trial, useTrialHook } from "./Trial";

type Subject = "saved" | "changed" | "new";

interface BacktestState {
  subject: Subject;
  /** What the user has changed, by hook id; "" is the new hook. */
  drafts: Record<string, edit.Draft>;
  /** Unsaved text of scripts, by path. */
  scripts: Record<string, string>;
  last?: { request: workspace.BacktestRequest; run: app.BacktestRun };
}

const useBacktest = createProjectStore<BacktestState>({ subject: "saved", drafts: {}, scripts: {} });

const blank = {
  event: "PreToolUse",
  matcher: "^exec$",
  type: "command",
  command: "",
  prompt: "",
  timeout: 0,
  fail_closed: false,
};

function draftOf({ event, matcher, type, command, prompt, timeout, fail_closed }: Hook): edit.Draft {
  return { event, matcher, type, command, prompt, timeout, fail_closed };
}

export default function BacktestTab() {
  const { hooks, hook, loading } = useTrialHook((_, { block }) => block !== "");
  return loading ? <Loading /> : <Backtest hooks={hooks} saved={hook} />;
}

function Backtest({ hooks, saved }: { hooks: Hook[]; saved?: Hook }) {
  const state = useBacktest();
  const subject = saved ? state.subject : "new";
  const hook = subject === "new" ? undefined : saved;
  const hookId = hook?.id ?? "";
  const draft = state.drafts[hookId] ?? (hook ? draftOf(hook) : blank);
  const named = useTrialChoices(subject === "changed" ? hookId : "").data?.scripts ?? [];
  const request: workspace.BacktestRequest = {
    hook_id: hookId,
    draft: subject === "saved" ? undefined : draft,
    file: "",
    typed: false,
    scripts: named.flatMap(({ path, text }) => {
      const unsaved = state.scripts[path] ?? text;
      return unsaved === text ? [] : { path, text: unsaved };
    }),
    limit: eventLimit,
  };
  const ready = Boolean(draft.command || draft.prompt);
  // Only these decide which events are replayed.
  const reach = [subject, hookId, draft.event, draft.matcher];
  const forecast = useProjectQuery(["backtest", ...reach], () => api.ForecastBacktest(request), { enabled: ready });

  const job = useApprovedJob<app.BacktestRun>();
  async function start() {
    const run = await job.start((id) => api.Backtest(id, request));
    useBacktest.setState({ last: run && { request, run } });
  }

  const form = (
    <>
      <RadioGroup<Subject>
        label="Replay the recorded events at"
        value={subject}
        options={[
          { value: "saved", label: "A saved hook", hint: "Against having no such hook.", disabled: !saved },
          { value: "changed", label: "A change to a hook", hint: "Against the hook as it is saved.", disabled: !saved },
          { value: "new", label: "A new hook" },
        ]}
        onChange={(next) => useBacktest.setState({ subject: next })}
      />
      {hook && <HookField hooks={hooks} hook={hook} />}
      {subject !== "saved" && (
        <DraftFields
          draft={draft}
          isNew={!hook}
          onChange={(next) => useBacktest.setState({ drafts: { ...state.drafts, [hookId]: next } })}
        />
      )}
      {named.map(({ path, name, text }) => (
        <Section key={path} title={name} hint="Changes here run in the script's place, and are not saved.">
          <CodeEditor
            label="Script"
            language="shell"
            value={state.scripts[path] ?? text}
            onChange={(next) => useBacktest.setState({ scripts: { ...state.scripts, [path]: next } })}
          />
        </Section>
      ))}
    </>
  );
  const { last } = state;
  const refusal = ready ? forecast.error : null;
  return (
    <Trial
      name="Backtest"
      doing="Replaying"
      job={job}
      runs={ready ? forecast.data?.runs : 0}
      onStart={start}
      form={form}
    >
      {last?.request.hook_id === hookId && !refusal ? (
        <BacktestResult run={last.run} outdated={JSON.stringify(last.request) !== JSON.stringify(request)} />
      ) : (
        <EmptyState
          icon={History}
          title={refusal || forecast.data?.rows === 0 ? "Nothing to replay" : "What would it have done?"}
          next={refusal ? sentence(errorMessage(refusal)) : invitation(ready ? forecast.data : undefined)}
        >
          {refusal && <Button onClick={() => navigate("live", {})}>Open Live</Button>}
        </EmptyState>
      )}
    </Trial>
  );
}

function invitation(forecast?: workspace.Forecast): string {
  if (forecast?.rows === 0) return "Every recorded event that reaches this hook was masked or cut, so it is left out.";
  const events = forecast ? plural(forecast.rows, "recorded event") : "the recorded events";
  return `Replays ${events} at this hook alone, and shows those whose verdict would change. Nothing enters the history.`;
}

interface DraftProps {
  draft: edit.Draft;
  isNew: boolean;
  onChange: (draft: edit.Draft) => void;
}

function DraftFields({ draft, isNew, onChange }: DraftProps) {
  const events = useVocabulary().data?.events.filter(({ block }) => block !== "") ?? [];
  const hasTool = (name: string) => events.some((event) => event.name === name && event.subject === "tool");
  const body = draft.type === "prompt" ? "prompt" : "command";
  return (
    <Stack>
      {isNew && (
        <Field label="Event">
          <Select
            value={draft.event}
            options={events.map(({ name }) => ({ value: name, label: name }))}
            onChange={(event) => onChange({ ...draft, event, matcher: hasTool(event) ? draft.matcher : "" })}
          />
        </Field>
      )}
      {hasTool(draft.event) && (
        <Field label="Matcher">
          <Input mono value={draft.matcher} onChange={({ target }) => onChange({ ...draft, matcher: target.value })} />
        </Field>
      )}
      <Field label={body === "prompt" ? "Prompt" : "Command"}>
        <Textarea mono value={draft[body]} onChange={({ target }) => onChange({ ...draft, [body]: target.value })} />
      </Field>
    </Stack>
  );
}
