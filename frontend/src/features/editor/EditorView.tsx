import { LayoutTemplate, Save, SearchX } from "lucide-react";
import { useState } from "react";
import { api, type workspace } from "@/api";
import { TestPanel } from "@/components/run/TestPanel";
import { change } from "@/components/useChange";
import { BacktestDraft } from "@/features/suite/BacktestDraft";
import { useCommands } from "@/state/commands";
import type { Destinations } from "@/state/destinations";
import { useLeaveGuard } from "@/state/drafts";
import { goBack, navigate, useDestination } from "@/state/navigation";
import { useOverview } from "@/state/overview";
import { Button, EmptyState, ErrorState, Kbd, Loading, Page, Section, SplitPane, toast, View } from "@/ui";
import { Conflict } from "./Conflict";
import { HookFields } from "./HookFields";
import { useHookForm } from "./useHookForm";

export default function EditorView() {
  const { data: overview, error, refetch } = useOverview();
  const start = useDestination("edit");
  // Each visit starts afresh, also when it names the same hook.
  const [visit, setVisit] = useState({ start, count: 0 });
  if (visit.start !== start) setVisit({ start, count: visit.count + 1 });

  if (overview) return <Editor key={visit.count} overview={overview} start={start} />;
  return <View title="Edit hook">{error ? <ErrorState error={error} onRetry={refetch} /> : <Loading />}</View>;
}

function Editor({ overview, start }: { overview: workspace.Overview; start: Destinations["edit"] }) {
  const form = useHookForm(overview, start);
  const { origin, fields, file, request } = form;
  const [missing] = useState(Boolean(start.hookId) && !origin.id);
  const [saving, setSaving] = useState(false);
  const [attempted, setAttempted] = useState(false);
  const releaseGuard = useLeaveGuard(form.dirty);

  async function save() {
    setAttempted(true);
    if (form.overtaken) return void toast.info("Choose between your version and the file's first.");
    const { errors } = await api.CheckFields(request);
    if (errors[0]) return document.querySelector<HTMLElement>("[aria-invalid=true], [data-body]")?.focus();
    setSaving(true);
    const saved = await change(() => api.PreviewDraft(request));
    if (!saved) return setSaving(false);
    releaseGuard();
    await navigate("hooks", { hookId: saved.ids[0] ?? origin.id });
  }

  useCommands([
    { title: "Save the hook", group: "Editor", icon: Save, shortcut: "Mod+S", disabled: missing, run: save },
    { title: "Leave the editor", group: "Editor", shortcut: "Escape", run: goBack },
  ]);

  const untestable = form.overtaken || form.check.data?.errors.length !== 0;
  if (missing) return <Missing />;
  return (
    <View
      title={origin.id ? "Edit hook" : "New hook"}
      lead={form.dirty && <span className="small faint">Not saved</span>}
      actions={
        <>
          {!origin.id && (
            <Button variant="ghost" icon={LayoutTemplate} onClick={() => navigate("templates", { file })}>
              Start from a template
            </Button>
          )}
          <Button onClick={goBack}>Cancel</Button>
          <Button variant="primary" onClick={() => save().catch(toast.error)}>
            Save
            <Kbd shortcut="Mod+S" />
          </Button>
        </>
      }
    >
      <SplitPane id="edit" initial={52}>
        <Page label="Hook form">
          {form.overtaken && !saving && <Conflict form={form} hooks={overview.hooks} />}
          <HookFields form={form} sources={overview.sources} attempted={attempted} />
        </Page>
        <Page label="Test of the draft">
          <TestPanel
            event={fields.event}
            matcher={fields.matcher}
            hookId={origin.id}
            draft={request}
            disabled={untestable}
          />
          <Section
            title="Against history"
            hint="Which recorded events would get another verdict?"
            actions={<BacktestDraft draft={request} disabled={untestable} />}
          >
            {null}
          </Section>
        </Page>
      </SplitPane>
    </View>
  );
}

function Missing() {
  return (
    <View title="Edit hook">
      <EmptyState
        icon={SearchX}
        title="This hook is gone"
        next="It was changed or removed. Pick it from the list again."
      >
        <Button onClick={() => navigate("hooks")}>Show the hooks</Button>
      </EmptyState>
    </View>
  );
}
