import { History, Redo2, Undo2 } from "lucide-react";
import { useState } from "react";
import { api, type edit } from "@/api";
import { DiffView } from "@/components/DiffView";
import { redo, undo } from "@/components/undo";
import { navigate } from "@/state/navigation";
import { refreshProject, useProjectQuery } from "@/state/queries";
import {
  Badge,
  Button,
  confirm,
  cx,
  EmptyState,
  ErrorState,
  Loading,
  moment,
  Page,
  Section,
  SplitPane,
  toast,
  View,
  VirtualList,
} from "@/ui";
import styles from "./changes.module.css";

/** What was changed through the window or hookctl, with undo and redo. */
export default function ChangesView() {
  const { data: changes, error, refetch } = useProjectQuery(["changes"], api.Changes);
  const [chosen, setChosen] = useState<number>();
  const lastDone = changes?.find(({ undone }) => !undone);
  const shown = changes?.find(({ number }) => number === chosen) ?? lastDone ?? changes?.at(-1);
  return (
    <View
      title="Changes"
      actions={
        <>
          <Button icon={Undo2} disabled={!lastDone} onClick={undo}>
            Undo
          </Button>
          <Button icon={Redo2} disabled={!changes?.[0]?.undone} onClick={redo}>
            Redo
          </Button>
        </>
      }
    >
      {error && <ErrorState error={error} onRetry={refetch} />}
      {!error && !changes && <Loading />}
      {!error && changes?.length === 0 && (
        <EmptyState
          icon={History}
          title="Nothing changed yet"
          next="Whatever you save in this project, here or with hookctl, is listed with its diff and can be undone."
        >
          <Button onClick={() => navigate("hooks")}>Go to Hooks</Button>
        </EmptyState>
      )}
      {!error && changes && shown && (
        <SplitPane id="changes" initial={36}>
          <VirtualList
            label="History of changes"
            items={changes}
            getKey={({ number }) => String(number)}
            rowHeight={50}
            selectedKey={String(shown.number)}
            onSelect={({ number }) => setChosen(number)}
            renderRow={(change) => <ChangeRow change={change} />}
          />
          <Page label="The chosen change">
            <Section title={shown.title} hint={moment(shown.time)} actions={shown === lastDone && <Forget />}>
              <DiffView diff={shown.diff} />
            </Section>
          </Page>
        </SplitPane>
      )}
    </View>
  );
}

function ChangeRow({ change }: { change: edit.Entry }) {
  return (
    <div className={styles.row}>
      <div className="grow">
        <div className={cx("truncate", change.undone ? "muted" : styles.done)}>{change.title}</div>
        <div className="small faint truncate">{moment(change.time)}</div>
      </div>
      {change.undone && <Badge>Undone</Badge>}
    </div>
  );
}

function Forget() {
  async function forget() {
    const agreed = await confirm({
      title: "Keep this change for good?",
      body: "It leaves the history and can no longer be undone. The files stay as they are, and Undo then reaches the change before it.",
      action: "Drop from history",
      danger: true,
    });
    if (!agreed) return;
    await api.ForgetChange();
    await refreshProject("changes");
  }
  return (
    <Button size="sm" variant="ghost" onClick={() => forget().catch(toast.error)}>
      Drop from history
    </Button>
  );
}
