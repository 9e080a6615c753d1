import { type LucideIcon, Play } from "lucide-react";
import type { ReactNode } from "react";
import { hasStatus, type Job, JobStatus } from "@/components/run/JobStatus";
import { useJobKeys } from "@/components/run/useJobKeys";
import { navigate } from "@/state/navigation";
import { type Hook, hookSummary, useOverview, useVocabulary } from "@/state/overview";
import { Button, EmptyState, Field, Page, plural, Select, SplitPane, Toolbar } from "@/ui";
import { useBench } from "../bench/state";
import styles from "./suite.module.css";

/** The hooks that Devin runs and that `fits` accepts, and the one of them that is on the bench. */
export function useTrialHook(fits: (hook: Hook, event: { subject: string; block: string }) => boolean) {
  const events = useVocabulary().data?.events;
  const all = useOverview().data?.hooks;
  const hookId = useBench((bench) => bench.hookId);
  const hooks = (all ?? []).filter((hook) => {
    const event = events?.find(({ name }) => name === hook.event);
    return event && (hook.status === "active" || hook.status === "broken") && fits(hook, event);
  });
  const likeliest = hooks.find(({ event, scope }) => event === "PreToolUse" && scope !== "user") ?? hooks[0];
  return { hooks, hook: hooks.find(({ id }) => id === hookId) ?? likeliest, loading: !events || !all };
}

export function HookField({ hooks, hook }: { hooks: readonly Hook[]; hook: Hook }) {
  const options = hooks.map((each) => ({ value: each.id, label: hookLabel(each) }));
  return (
    <Field label="Hook" hint={[hook.event, hook.matcher].filter(Boolean).join(" on ")}>
      <Select value={hook.id} options={options} onChange={(hookId) => useBench.setState({ hookId })} />
    </Field>
  );
}

/** A command without the folders of its script, which would fill a drop-down. */
function hookLabel(hook: Hook): string {
  const short = hookSummary(hook).replace(/\.(devin|claude)\/hooks\//g, "");
  return `${short.slice(0, 60)} (${hook.event})`;
}

export function NoHook({ icon, title, next }: { icon: LucideIcon; title: string; next: string }) {
  return (
    <EmptyState icon={icon} title={title} next={next}>
      <Button onClick={() => navigate("templates", {})}>Add one from a template</Button>
    </EmptyState>
  );
}

interface Props {
  /** The verb that starts it. */
  name: string;
  doing: string;
  job: Job & { data?: unknown };
  /** How often it will start a hook; undefined while it cannot start. */
  runs?: number;
  onStart: () => void;
  form: ReactNode;
  children: ReactNode;
}

/** The frame of a sweep, a shake or a backtest: its form and its count of runs, beside its result. */
export function Trial({ name, doing, job, runs, onStart, form, children }: Props) {
  useJobKeys(name, job, runs ? onStart : undefined);
  return (
    <SplitPane id="trial" initial={38}>
      <div className={styles.column}>
        <Toolbar>
          <Button variant="primary" icon={Play} busy={job.running} disabled={!runs} onClick={onStart}>
            {name}
          </Button>
          <output aria-label="Runs" className="grow small muted">
            {runs ? `Makes ${plural(runs, "real run")}` : ""}
          </output>
        </Toolbar>
        <Page label={`${name} settings`}>{form}</Page>
      </div>
      {hasStatus(job) && !(job.cancelled && job.data) ? (
        <Page label="Result">
          <JobStatus job={job} doing={doing} />
        </Page>
      ) : (
        children
      )}
    </SplitPane>
  );
}
