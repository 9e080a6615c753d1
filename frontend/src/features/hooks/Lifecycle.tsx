import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { workspace } from "@/api";
import type { Hook } from "@/state/overview";
import { cx, grouped, plural } from "@/ui";
import { applyFilter, useFilter } from "./filter";
import styles from "./Lifecycle.module.css";

// The events that have a fixed place in the picture; the rest can come at any point.
const drawn = [
  "SessionStart",
  "UserPromptSubmit",
  "PreToolUse",
  "PermissionRequest",
  "PostToolUse",
  "Stop",
  "SessionEnd",
];

interface Props {
  hooks: readonly Hook[];
  events: readonly workspace.EventInfo[];
}

/** A session as a line with two loops in it, and a count at each event. Choosing an event filters the list. */
export default function Lifecycle({ hooks, events }: Props) {
  const filter = useFilter();
  const byEvent = Map.groupBy(applyFilter(hooks, { ...filter, event: "" }), ({ event }) => event);
  const stations = (names: string[]) =>
    events
      .filter(({ name }) => names.includes(name))
      .map((event) => (
        <Station
          key={event.name}
          event={event}
          hooks={byEvent.get(event.name) ?? []}
          chosen={filter.event === event.name}
        />
      ));

  return (
    <figure aria-label="The agent's lifecycle" className={styles.picture}>
      <div className={styles.line}>
        {stations(drawn.slice(0, 1))}
        <Loop label="Each prompt" className={styles.outer}>
          {stations(drawn.slice(1, 2))}
          <Loop label="Each tool call" className={styles.inner}>
            {stations(drawn.slice(2, 5))}
          </Loop>
          {stations(drawn.slice(5, 6))}
        </Loop>
        {stations(drawn.slice(6))}
      </div>
      <div className={styles.aside}>
        <span className="faint">At any point</span>
        {stations(events.map(({ name }) => name).filter((name) => !drawn.includes(name)))}
      </div>
    </figure>
  );
}

function Loop({ label, className, children }: { label: string; className?: string; children: ReactNode }) {
  return (
    <div className={cx(styles.loop, className)}>
      <span className={styles.loopLabel}>{label}</span>
      {children}
    </div>
  );
}

function Station({ event, hooks, chosen }: { event: workspace.EventInfo; hooks: readonly Hook[]; chosen: boolean }) {
  const failing = hooks.filter(({ status }) => status !== "active" && status !== "off").length;
  const count = `${plural(hooks.length, "hook")}${failing ? `, ${failing} not working` : ""}`;
  return (
    <button
      type="button"
      className={styles.station}
      aria-label={`${event.name}: ${count}`}
      data-drop-event={event.name}
      aria-pressed={chosen}
      title={`Fires ${event.fires}. ${count}.`}
      onClick={() => useFilter.setState({ event: chosen ? "" : event.name })}
    >
      <span className={cx(styles.dot, hooks.length > 0 && styles.used)} data-tone={failing ? "warning" : "accent"}>
        {grouped(hooks.length)}
        {failing > 0 && <TriangleAlert />}
      </span>
      {event.name}
    </button>
  );
}
