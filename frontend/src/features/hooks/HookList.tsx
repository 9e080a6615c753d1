import { ListChecks, MessageSquareText, Radio } from "lucide-react";
import type { Ref } from "react";
import { HookStatus } from "@/components/HookStatus";
import { scopes } from "@/components/scopes";
import { useCommands } from "@/state/commands";
import { navigate } from "@/state/navigation";
import { hookSummary } from "@/state/overview";
import { Badge, cx, grouped, VirtualList, type VirtualListHandle } from "@/ui";
import type { Grouping } from "./filter";
import styles from "./hooks.module.css";
import type { Row } from "./rows";
import type { Selection } from "./selection";

const longestMatcher = 200;

interface Props {
  rows: readonly Row[];
  grouping: Grouping;
  selection: Selection;
  ref: Ref<VirtualListHandle>;
}

export function HookList({ rows, grouping, selection, ref }: Props) {
  useCommands([
    { title: "Select all hooks", group: "Hooks", icon: ListChecks, shortcut: "Mod+A", run: selection.selectAll },
  ]);
  return (
    <VirtualList
      ref={ref}
      label="Hooks"
      items={rows}
      getKey={({ key }) => key}
      rowHeight={({ kind }) => (kind === "hook" ? 54 : 32)}
      isHeading={({ kind }) => kind !== "hook"}
      selectedKey={selection.cursor?.id}
      selectedKeys={selection.ids}
      onSelect={(row, mode) => row.kind === "hook" && selection.select(row.hook, mode)}
      onActivate={(row) => row.kind === "hook" && navigate("edit", { hookId: row.hook.id })}
      renderRow={(row) => (row.kind === "hook" ? <HookRow row={row} grouping={grouping} /> : <Heading row={row} />)}
    />
  );
}

function HookRow({ row: { hook, source }, grouping }: { row: Row & { kind: "hook" }; grouping: Grouping }) {
  return (
    <div
      className={cx(styles.hook, hook.status === "off" && styles.off)}
      data-hook={hook.id}
      data-drop-file={grouping === "file" ? hook.source : undefined}
      data-drop-event={grouping === "file" ? undefined : hook.event}
    >
      <div className={styles.line}>
        <span className={styles.title}>{grouping === "file" ? hook.event : source?.name}</span>
        {hook.matcher && <Badge mono>{hook.matcher.slice(0, longestMatcher)}</Badge>}
        <span className="grow" />
        {hook.traced && (
          <Badge tone="info" icon={Radio}>
            Traced
          </Badge>
        )}
        <HookStatus status={hook.status} />
      </div>
      <div className={cx(styles.line, "muted")}>
        {hook.type === "prompt" && <MessageSquareText aria-label="Prompt" />}
        <span className={cx("truncate", hook.type === "prompt" ? "small" : styles.command)}>
          {hookSummary(hook) || `No command (type ${hook.type})`}
        </span>
      </div>
    </div>
  );
}

function Heading({ row }: { row: Exclude<Row, { kind: "hook" }> }) {
  const [name, note] =
    row.kind === "file"
      ? [
          row.source.name,
          [scopes[row.source.scope]?.label, row.source.claude && "also Claude Code"].filter(Boolean).join(" · "),
        ]
      : [row.event, row.fires];
  return (
    <div
      className={styles.heading}
      data-drop-file={row.kind === "file" ? row.source.path : undefined}
      data-drop-event={row.kind === "event" ? row.event : undefined}
    >
      <span className={styles.title}>{name}</span>
      <span className="grow truncate faint">{note}</span>
      <span className="faint">{grouped(row.count)}</span>
    </div>
  );
}
