import { Play, RotateCcw } from "lucide-react";
import { useMemo } from "react";
import { api } from "@/api";
import { type Hook, hookBody, useOverview, useVocabulary } from "@/state/overview";
import { Button, CodeEditor, IconButton, Notice, type Option, Select, Toolbar } from "@/ui";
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
  const hooks = useOverview().data?.hooks;
  const { event, tool } = useMemo(() => namesIn(payload), [payload]);
  const targets = useMemo(() => targetsOf(hooks ?? [], event, hookId), [hooks, event, hookId]);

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
        <Select
          aria-label="Fire at"
          value={hookId}
          options={targets}
          onChange={(next) => useBench.setState({ hookId: next })}
        />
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

function targetsOf(hooks: readonly Hook[], event: string, chosenId: string): Option<string>[] {
  const longestLabel = 80;
  return [
    { value: "", label: "At all hooks" },
    ...hooks
      .filter((hook) => hook.event === event || hook.id === chosenId)
      .map((hook) => ({ value: hook.id, label: `Only at ${hookBody(hook).slice(0, longestLabel)}` })),
  ];
}
