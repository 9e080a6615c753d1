import type { history } from "@/api";
import { grouped, moment, plural } from "@/ui";
import styles from "./Statistics.module.css";

/** The parts of a bar, from the bottom. */
const series = [
  { name: "Events", tone: "accent", count: (p: history.Activity) => p.events },
  { name: "Other runs", tone: "success", count: (p: history.Activity) => p.runs - p.blocks - p.failures },
  { name: "Failures", tone: "warning", count: (p: history.Activity) => p.failures },
  { name: "Blocks", tone: "danger", count: (p: history.Activity) => p.blocks },
];

/** A short history gets as narrow bars as a long one. */
const fewestSlots = 24;

const units = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
] as const;

export function ActivityPlot({ periods, periodMs }: { periods: history.Activity[]; periodMs: number }) {
  const peak = Math.max(1, ...periods.map(({ events, runs }) => events + runs));
  const slots = Math.max(periods.length, fewestSlots);
  const start = periods[0]?.start_ms ?? 0;
  const [unit, unitMs] = units.find(([, ms]) => periodMs >= ms) ?? ["second", 1000];
  const period = periodMs === unitMs ? unit : plural(periodMs / unitMs, unit);

  return (
    <figure className={styles.plot}>
      <figcaption className={styles.legend}>
        <span className="grow faint">
          Records per {period}; the peak is {grouped(peak)}
        </span>
        {series.map(({ name, tone }) => (
          <span key={name} data-tone={tone} className={styles.swatch}>
            {name}
          </span>
        ))}
      </figcaption>
      <svg
        role="img"
        aria-label={`Records per ${period} since ${moment(start)}`}
        viewBox={`0 0 ${slots} ${peak}`}
        preserveAspectRatio="none"
      >
        {periods.map((p, slot) => {
          let top = peak;
          return (
            <g key={p.start_ms}>
              <title>
                {[moment(p.start_ms), ...series.map(({ name, count }) => `${name}: ${grouped(count(p))}`)].join("\n")}
              </title>
              {series.map(({ name, tone, count }) => {
                top -= count(p);
                return (
                  count(p) > 0 && (
                    <rect key={name} data-tone={tone} x={slot + 0.1} y={top} width={0.8} height={count(p)} />
                  )
                );
              })}
            </g>
          );
        })}
      </svg>
      <div className={styles.axis}>
        <span>{moment(start)}</span>
        <span>{moment(start + slots * periodMs)}</span>
      </div>
    </figure>
  );
}
