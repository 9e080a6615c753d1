import { Timer } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api, type workspace } from "@/api";
import { TraceAll } from "@/features/recording/TraceAll";
import { Button, Card, ErrorState, grouped, Loading, Notice, Page, plural, Section } from "@/ui";
import { ActivityPlot } from "./ActivityPlot";
import { duration } from "./format";
import { HookTimes } from "./HookTimes";
import styles from "./Statistics.module.css";
import { isFiltered, useLive } from "./store";
import { NoMatch } from "./Timeline";
import { useHistoryQuery } from "./useHistory";

/** How many records back the statistics look unless asked for all, so that they open as fast in a long history. */
const recentReach = 20_000;
const restMs = 1000;

/** `empty` is shown while nothing at all is recorded. */
export function Statistics({ empty }: { empty: ReactNode }) {
  const query = useLive(({ query }) => query);
  const [reach, setReach] = useState(recentReach);
  const { data, error, refetch, isPlaceholderData } = useHistoryQuery(
    ["statistics", query, reach],
    (job) => api.Statistics(job, query, reach),
    reach === 0 ? undefined : restMs,
  );
  if (error) return <ErrorState title="The statistics could not be made" error={error} onRetry={refetch} />;
  if (!data) return <Loading label="Loading the statistics" />;
  if (data.events + data.runs === 0) return isFiltered(query) ? <NoMatch /> : empty;

  const countAll = (
    <Button size="sm" busy={isPlaceholderData} onClick={() => setReach(0)}>
      Count all
    </Button>
  );
  return (
    <Page label="Statistics">
      {data.partial && (
        <Notice action={countAll}>These figures cover the newest {plural(data.events + data.runs, "record")}.</Notice>
      )}
      <Totals statistics={data} />
      <Section
        title="Hooks, slowest first"
        actions={data.hooks.length > 0 && <TraceAll />}
        hint={data.hooks.length > 0 && "A bar shows the median, and paler the 95th percentile."}
      >
        {data.hooks.length > 0 ? (
          <HookTimes hooks={data.hooks} />
        ) : (
          <Notice icon={Timer} title="No traced run among these records" action={<TraceAll />}>
            The observer sees events, not what hooks answer. Trace hooks to count and time their runs.
          </Notice>
        )}
      </Section>
      <Section title="Over time">
        <ActivityPlot periods={data.activity} periodMs={data.period_ms} />
      </Section>
    </Page>
  );
}

function Totals({ statistics: { events, runs, hooks, tool_calls: calls } }: { statistics: workspace.Statistics }) {
  const sum = (count: "blocks" | "failures" | "timeouts") => hooks.reduce((total, hook) => total + hook[count], 0);
  return (
    <dl className={styles.totals}>
      <Total name="Events" value={grouped(events)} remark={plural(runs, "traced run")} />
      <Total name="Blocks" value={grouped(sum("blocks"))} remark="by traced hooks" />
      <Total name="Failures" value={grouped(sum("failures"))} remark={plural(sum("timeouts"), "timeout")} />
      <Total
        name="Added to a tool call"
        value={calls.count > 0 ? duration(calls.median_ms) : "–"}
        remark={calls.count > 0 ? `median; 95% within ${duration(calls.p95_ms)}` : "no traced tool hook"}
      />
    </dl>
  );
}

function Total({ name, value, remark }: { name: string; value: string; remark: string }) {
  return (
    <Card>
      <dt className="small muted">{name}</dt>
      <dd className={styles.total}>{value}</dd>
      <dd className="small faint">{remark}</dd>
    </Card>
  );
}
