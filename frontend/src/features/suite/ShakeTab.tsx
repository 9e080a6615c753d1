import { CircleDashed, ShieldCheck, ShieldOff, TriangleAlert, Vibrate } from "lucide-react";
import { api, type app, type suite, type workspace } from "@/api";
import { useApprovedJob } from "@/components/run/useApprovedJob";
import type { Hook } from "@/state/overview";
import { createProjectStore } from "@/state/projectStore";
import { useProjectQuery } from "@/state/queries";
import {
  EmptyState,
  errorMessage,
  Field,
  Loading,
  Notice,
  Page,
  plural,
  Select,
  Status,
  sentence,
  Table,
  Textarea,
} from "@/ui";
import { useBench } from "../bench/state";
import { useTrialChoices } from "./state";
import styles from "./suite.module.css";
import { HookField, NoHook, Trial, useTrialHook } from "./Trial";

interface ShakeState {
  /** A saved test's id, "row" or "event". */
  from: string;
  row: string;
  last?: { hookId: string; run: app.ShakeRun };
}

const useShake = createProjectStore<ShakeState>({ from: "", row: "" });

export default function ShakeTab() {
  const { hooks, hook, loading } = useTrialHook(({ type }, { block }) => type === "command" && block !== "");
  if (loading) return <Loading />;
  if (hook) return <Shake key={hook.id} hooks={hooks} hook={hook} />;
  return <NoHook icon={Vibrate} title="No guard to shake" next="A shake needs a command hook that can block." />;
}

function Shake({ hooks, hook }: { hooks: Hook[]; hook: Hook }) {
  const { from: wanted, row, last } = useShake();
  const payload = useBench((bench) => bench.payload) ?? "";
  const { data: choices, error } = useTrialChoices(hook.id);
  const carrier = choices?.carriers[0];
  const noun = carrier?.kind.slice(0, -1);
  const cases = [
    ...(choices?.blocking ?? []).map(({ id, name }) => ({ value: id, label: `Test: ${name}` })),
    ...(carrier ? [{ value: "row", label: `A ${noun} that I type` }] : []),
    { value: "event", label: "The event in the Event tab" },
  ];
  const from = (cases.find(({ value }) => value === wanted) ?? cases[0])?.value ?? "event";
  const request: workspace.ShakeRequest = {
    hook_id: hook.id,
    event: from === "event" ? payload : "",
    row: from === "row" ? row : "",
    test: from === "event" || from === "row" ? "" : from,
    carrier: carrier ?? { kind: "", tool: "" },
  };
  const ready = Boolean(choices && (request.event || request.row || request.test));
  // What is typed changes no count, so the row is no part of the key.
  const forecast = useProjectQuery(["shake", { ...request, row: "" }], () => api.ForecastShake(request), {
    enabled: ready,
  });
  const refusal = error ?? (ready ? forecast.error : null);

  const job = useApprovedJob<app.ShakeRun>();
  async function start() {
    const run = await job.start((id) => api.Shake(id, request));
    useShake.setState({ last: run && { hookId: hook.id, run } });
  }

  const form = (
    <>
      <HookField hooks={hooks} hook={hook} />
      <Field label="A case that it blocks">
        <Select value={from} options={cases} onChange={(next) => useShake.setState({ from: next })} />
      </Field>
      {from === "row" && (
        <Field label={`The ${noun}`} hint="It is data on the hook's stdin, and is never run.">
          <Textarea mono value={row} onChange={({ target }) => useShake.setState({ row: target.value })} />
        </Field>
      )}
      {refusal && <Notice tone="danger">{sentence(errorMessage(refusal))}</Notice>}
    </>
  );
  return (
    <Trial name="Shake" doing="Shaking" job={job} runs={ready ? forecast.data?.runs : 0} onStart={start} form={form}>
      {last?.hookId === hook.id ? (
        <Findings run={last.run} />
      ) : (
        <EmptyState
          icon={Vibrate}
          title="Does it hold on a teammate's machine?"
          next="Reruns a case that the guard blocks with a bare PATH, no jq, the C locale, another working folder, and empty, broken, huge, multi-line and non-ASCII input."
        />
      )}
    </Trial>
  );
}

const findings = {
  holds: { label: "Holds", tone: "success", icon: ShieldCheck },
  "fails-open": { label: "Fails open", tone: "danger", icon: ShieldOff },
  "blocks-by-crashing": { label: "Blocks by crashing", tone: "warning", icon: TriangleAlert },
  "not-tried": { label: "Not tried", tone: "neutral", icon: CircleDashed },
} as const;

function Findings({ run: { rows, summary, cancelled } }: { run: app.ShakeRun }) {
  return (
    <Page label="Result">
      <Notice {...verdictOn(summary, cancelled)}>
        The case: <code className={styles.wrapped}>{summary.case}</code>
      </Notice>
      <Table aria-label="Conditions" className={styles.conditions}>
        <thead>
          <tr>
            <th>Condition</th>
            <th>The guard</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ condition, title, finding, advice, hooks: [run] }) => {
            const { label, tone, icon } = findings[finding as keyof typeof findings];
            return (
              <tr key={condition}>
                <td>
                  {title}
                  {advice && run?.stderr && <pre className={styles.stderr}>{run.stderr.trim()}</pre>}
                  {advice && <p className="small muted">{advice}</p>}
                </td>
                <td>
                  <Status tone={tone} icon={icon}>
                    {label}
                  </Status>
                </td>
              </tr>
            );
          })}
        </tbody>
      </Table>
    </Page>
  );
}

function verdictOn({ holds, fails_open, blocks_by_crashing }: suite.ShakeSummary, cancelled: boolean) {
  const under = (count: number) => `under ${plural(count, "condition")}`;
  if (fails_open > 0) return { tone: "danger", title: `The guard fails open ${under(fails_open)}` } as const;
  if (blocks_by_crashing > 0) {
    return { tone: "warning", title: `The guard blocks only by crashing ${under(blocks_by_crashing)}` } as const;
  }
  if (cancelled) return { tone: "warning", title: `Cancelled after ${plural(holds, "condition")}` } as const;
  return { tone: "success", title: `The guard holds ${under(holds)}` } as const;
}
