import { Play, RotateCcw } from "lucide-react";
import { useMemo } from "react";
import { api } from "@/api";
import { hookSummary, useOverview, useVocabulary } from "@/state/overview";
import { Button, CodeEditor, grouped, IconButton, Notice, type Option, Select, Toolbar } from "@/ui";
import styles from "./bench.module.css";
import { loadSample, useBench } from "./state";

interface Props {
  payload: string;
  hookId: string;
  running: boolean;
  onFire: () => void;
}

/** The event on the bench, with the choice of a sample above it and of a target below. */
export function EventEditor({ payload, hookId, running, onFire }: Props) {
  const caveat = useBench((bench) => bench.caveat);
  const { events = [], tools = [] } = useVocabulary().data ?? {};
  const { event, tool } = useMemo(() => namesIn(payload), [payload]);

  function chooseEvent(next: string) {
    useBench.setState({ hookId: "" });
    void loadSample(api.Sample(next, tool));
  }

  return (
    <>
      <Toolbar className={styles.bar}>
        <Select aria-label="Event" value={event} options={including(event, events)} onChange={chooseEvent} />
        {events.find(({ name }) => name === event)?.subject === "tool" && (
          <Select
            aria-label="Tool"
            value={tool}
            options={including(tool, tools)}
            onChange={(next) => loadSample(api.Sample(event, next))}
          />
        )}
        <IconButton
          icon={RotateCcw}
          label="Start again from the sample"
          onClick={() => loadSample(api.Sample(event || "PreToolUse", tool))}
        />
      </Toolbar>
      {caveat && (
        <div className={styles.caveat}>
          <Notice tone="warning">{caveat}</Notice>
        </div>
      )}
      <CodeEditor
        fill
        lineNumbers
        label="Event payload"
        language="json"
        value={payload}
        onChange={(text) => useBench.setState({ payload: text })}
      />
      <div className={styles.fire}>
        <Target event={event} hookId={hookId} />
        <Button variant="primary" icon={Play} busy={running} onClick={onFire}>
          Fire
        </Button>
      </div>
    </>
  );
}

/** What the drop-downs show. A pattern, since they should hold still while the JSON is half typed. */
function namesIn(payload: string) {
  const named = (key: string) => payload.match(new RegExp(`"${key}"\\s*:\\s*"([^"\\n]*)"`))?.[1] ?? "";
  return { event: named("hook_event_name"), tool: named("tool_name") };
}

function including(current: string, known: readonly { name: string }[]): Option<string>[] {
  const options = known.map(({ name }) => ({ value: name, label: name }));
  if (known.some(({ name }) => name === current)) return options;
  return [{ value: current, label: current || "Choose…", disabled: true }, ...options];
}

// A drop-down of hundreds helps nobody, and WebKit measures every option before it draws.
const mostTargets = 40;
const longestLabel = 80;

function Target({ event, hookId }: { event: string; hookId: string }) {
  const hooks = useOverview().data?.hooks.filter((hook) => hook.event === event || hook.id === hookId) ?? [];
  const listed = hooks.filter((hook, index) => index < mostTargets || hook.id === hookId);
  const options: Option<string>[] = [
    { value: "", label: "At all hooks" },
    ...listed.map((hook) => ({ value: hook.id, label: `Only at ${hookSummary(hook).slice(0, longestLabel)}` })),
  ];
  if (listed.length < hooks.length) {
    const label = `For ${grouped(hooks.length - listed.length)} more, choose Test on the hook under Hooks`;
    options.push({ value: "more", label, disabled: true });
  }
  return (
    <Select
      aria-label="Fire at"
      value={hookId}
      options={options}
      onChange={(id) => useBench.setState({ hookId: id })}
    />
  );
}
