import { ArrowRightLeft } from "lucide-react";
import { useMemo, useState } from "react";
import { api, type workspace } from "@/api";
import { change } from "@/components/useChange";
import { useCommands } from "@/state/commands";
import { goBack } from "@/state/navigation";
import { useProjectQuery } from "@/state/queries";
import { Button, Checkbox, EmptyState, ErrorState, Loading, Notice, plural, View, VirtualList } from "@/ui";
import { Chores, MigrationRow } from "./MigrationRow";
import styles from "./migrate.module.css";

// They stand above the list. The Problems view has room for them all.
const maxUnread = 3;

export default function MigrateView() {
  const [users, setUsers] = useState(false);
  const { data, error, refetch } = useProjectQuery(["migration", users], () => api.Migration(users));
  return (
    <View
      title="From Claude Code to Devin"
      actions={
        <>
          <Checkbox label="Include my own Claude files" checked={users} onChange={setUsers} />
          <Button onClick={goBack}>Back</Button>
        </>
      }
    >
      {error && <ErrorState error={error} onRetry={refetch} />}
      {!error && !data && <Loading />}
      {!error && data && data.unread.length > 0 && (
        <div className={styles.summary}>
          <Notice tone="danger" title={`${plural(data.unread.length, "part")} of Claude Code's files cannot be read`}>
            <Chores chores={data.unread.slice(0, maxUnread)} />
          </Notice>
        </div>
      )}
      {!error && data && <Survey migration={data} users={users} />}
    </View>
  );
}

function Survey({ migration, users }: { migration: workspace.Migration; users: boolean }) {
  const { hooks } = migration;
  const rows = useMemo(
    () =>
      hooks.map((item, i) => ({
        item,
        first: item.sort !== hooks[i - 1]?.sort || item.lost_guard !== hooks[i - 1]?.lost_guard,
      })),
    [hooks],
  );
  if (hooks.length === 0) {
    if (migration.unread.length > 0) return null;
    return (
      <EmptyState
        icon={ArrowRightLeft}
        title="Nothing to carry over"
        next={`${users ? "Claude Code's files" : "This project's Claude Code files"} hold no hooks.`}
      />
    );
  }
  return (
    <>
      <div className={styles.summary}>
        <Summary migration={migration} users={users} />
      </div>
      <VirtualList
        label="Claude Code's hooks"
        items={rows}
        getKey={({ item }) => item.id}
        rowHeight={110}
        measure
        renderRow={(row) => <MigrationRow {...row} />}
      />
    </>
  );
}

function Summary({ migration, users }: { migration: workspace.Migration; users: boolean }) {
  const { changes, lost_guards: lost, hooks } = migration;
  const chores = hooks.filter((item) => item.chores.length > 0).length;
  const left = chores > 0 ? `That leaves ${plural(chores, "hook")} to mend by hand, as noted below.` : "";
  const carryOver = () => change(() => api.PreviewMigration(users));
  useCommands([
    {
      title: "Carry over",
      group: "From Claude Code",
      icon: ArrowRightLeft,
      shortcut: "Mod+Enter",
      disabled: changes === 0,
      run: carryOver,
    },
  ]);
  if (changes === 0) {
    return (
      <Notice tone={chores > 0 ? "info" : "success"} title="No matcher needs changing">
        {left || "These hooks are ready for Devin."}
      </Notice>
    );
  }
  return (
    <Notice
      tone={lost > 0 ? "warning" : "info"}
      title={
        lost > 0
          ? `Under Devin, ${plural(lost, "guard")} would be lost`
          : "Under Devin, some hooks would miss their calls"
      }
      action={
        <Button variant="primary" onClick={carryOver}>
          Carry over {plural(changes, "hook")}
        </Button>
      }
    >
      Each hook stays in its file and serves both agents, so nothing runs twice and Claude Code behaves as before.{" "}
      {left}
    </Notice>
  );
}
