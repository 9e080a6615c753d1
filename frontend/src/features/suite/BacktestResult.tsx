import { CircleCheck } from "lucide-react";
import type { app } from "@/api";
import { outcomeLook } from "@/components/run/looks";
import { cx, EmptyState, moment, plural, VirtualList } from "@/ui";
import { AnswerStatus, explanation } from "./AnswerStatus";
import styles from "./suite.module.css";

/** How many of the newest events the window replays. `hookctl backtest --limit` goes further. */
export const eventLimit = 10_000;

/** The events whose verdict would change. It fills the flex column that it stands in. */
export function BacktestResult({ run, outdated }: { run: app.BacktestRun; outdated?: boolean }) {
  const { rows, summary, cancelled } = run;
  const remarks = [
    outdated && "This is from before your last change.",
    summary.left_out > 0 && `Left out as masked or cut: ${plural(summary.left_out, "event")}.`,
    summary.older > 0 && `Not replayed: ${plural(summary.older, "older event")}.`,
  ];
  return (
    <>
      <output aria-label="Backtest result" className={styles.strip}>
        <h2>{summary.headline}</h2>
        <span className="small muted">{remarks.filter(Boolean).join(" ")}</span>
      </output>
      {rows.length === 0 && !cancelled ? (
        <EmptyState icon={CircleCheck} tone="success" title="No verdict would change" />
      ) : (
        <VirtualList
          label="Changed events"
          items={rows}
          getKey={({ seq }) => String(seq)}
          rowHeight={48}
          renderRow={({ time_ms, agent, summary, before, after }) => (
            <div className={cx(styles.row, styles.ruled)}>
              <div className={styles.lines} title={`${summary}\n\n${explanation(after)}`}>
                <code className={styles.exact}>{summary}</code>
                <span className="truncate small muted">
                  {[moment(time_ms), agent !== "devin" && agent, explanation(after)].filter(Boolean).join(" · ")}
                </span>
              </div>
              <span className="small muted">was {outcomeLook(before.verdict).label.toLowerCase()}, now</span>
              <div className={styles.verdict}>
                <AnswerStatus answer={after} />
              </div>
            </div>
          )}
        />
      )}
    </>
  );
}
