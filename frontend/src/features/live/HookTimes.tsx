import { List, Power, PowerOff } from "lucide-react";
import { useState } from "react";
import { api, type workspace } from "@/api";
import { change } from "@/components/useChange";
import { navigate } from "@/state/navigation";
import { shortCommand } from "@/state/overview";
import { Button, grouped, IconButton, LinkButton, Row, Table, type Tone } from "@/ui";
import { duration } from "./format";
import styles from "./Statistics.module.css";
import { showRunsOf } from "./store";

const rowsAtOnce = 25;

/** Each hook's runs and times, with what to do about a slow one. */
export function HookTimes({ hooks }: { hooks: workspace.HookStatistics[] }) {
  const [shown, setShown] = useState(rowsAtOnce);
  const longest = Math.max(1, hooks[0]?.p95_ms ?? 0);
  return (
    <>
      <Table>
        <thead>
          <tr>
            <th>Hook</th>
            <th data-numeric>Runs</th>
            <th data-numeric>Blocks</th>
            <th data-numeric>Failures</th>
            <th data-numeric>Median</th>
            <th data-numeric title="95 of 100 runs take no longer">
              95%
            </th>
            <th>
              <span className="sr-only">Actions</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {hooks.slice(0, shown).map((hook) => (
            <HookRow key={hook.id || hook.event + hook.command} hook={hook} longest={longest} />
          ))}
        </tbody>
      </Table>
      {hooks.length > shown && (
        <LinkButton onClick={() => setShown(shown * 4)}>Show more ({grouped(hooks.length - shown)} left)</LinkButton>
      )}
    </>
  );
}

function HookRow({ hook, longest }: { hook: workspace.HookStatistics; longest: number }) {
  const { id, command, event, matcher } = hook;
  const name = <code title={command}>{shortCommand(command)}</code>;
  return (
    <tr>
      <td className={styles.hook}>
        {id ? (
          <LinkButton className="truncate" onClick={() => navigate("hooks", { hookId: id })}>
            {name}
          </LinkButton>
        ) : (
          <div className="truncate">{name}</div>
        )}
        <div className="truncate small faint">
          {event} {matcher} {!id && "· no hook here has this command now"}
        </div>
        <svg aria-hidden className={styles.times} viewBox={`0 0 ${longest} 1`} preserveAspectRatio="none">
          <rect width={hook.p95_ms} height={1} className={styles.tail} />
          <rect width={hook.median_ms} height={1} />
        </svg>
      </td>
      <td data-numeric>{grouped(hook.runs)}</td>
      <Count value={hook.blocks} tone="danger" />
      <Count value={hook.failures} tone="warning" />
      <td data-numeric>{duration(hook.median_ms)}</td>
      <td data-numeric>{duration(hook.p95_ms)}</td>
      <td>{id && <Actions hook={hook} />}</td>
    </tr>
  );
}

function Count({ value, tone }: { value: number; tone: Tone }) {
  return (
    <td data-numeric data-tone={tone} className={value > 0 ? styles.alarming : "faint"}>
      {grouped(value)}
    </td>
  );
}

function Actions({ hook: { id, status } }: { hook: workspace.HookStatistics }) {
  const off = status === "off";
  return (
    <Row gap={1}>
      <IconButton size="sm" icon={List} label="Show its runs" onClick={() => showRunsOf(id)} />
      <Button
        size="sm"
        icon={off ? Power : PowerOff}
        onClick={() => change(() => (off ? api.PreviewOn : api.PreviewOff)([id]))}
      >
        {off ? "Switch on" : "Switch off"}
      </Button>
    </Row>
  );
}
