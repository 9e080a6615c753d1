import type { EditorView } from "@codemirror/view";
import { Save, SquareArrowOutUpRight } from "lucide-react";
import { useEffect, useMemo, useState } from "react";
import { api, type workspace } from "@/api";
import { openInEditor } from "@/components/FileLocation";
import { change } from "@/components/useChange";
import { useCommands } from "@/state/commands";
import type { Destinations } from "@/state/destinations";
import { useLeaveGuard } from "@/state/drafts";
import { goBack, useDestination } from "@/state/navigation";
import { useProjectQuery } from "@/state/queries";
import { Badge, Button, CodeEditor, ErrorState, IconButton, Kbd, Loading, Page, SplitPane, View } from "@/ui";
import { goTo, showProblems } from "./diagnostics";
import { extensionsFor } from "./languages";
import { OutsideChange } from "./OutsideChange";
import { ScriptTest } from "./ScriptTest";
import { TextProblems } from "./TextProblems";
import { useTextDraft } from "./useTextDraft";

/** The raw editor for a hook file, and the editor for a script. */
export default function TextView() {
  const { path = "", ...start } = useDestination("text");
  const { data: file, error, refetch } = useProjectQuery(["text", path], () => api.OpenText(path), { gcTime: 0 });
  // A file that turns unreadable must not take the draft with it.
  if (file) return <Editor key={file.path} file={file} start={start} />;
  return (
    <View title="Edit file">
      {error ? (
        <ErrorState title="This file cannot be edited here" error={error} onRetry={refetch}>
          <Button onClick={() => openInEditor(path)}>Open in my editor</Button>
          <Button onClick={goBack}>Back</Button>
        </ErrorState>
      ) : (
        <Loading />
      )}
    </View>
  );
}

function Editor({ file, start }: { file: workspace.TextFile; start: Destinations["text"] }) {
  const draft = useTextDraft(file);
  const [view, setView] = useState<EditorView>();
  const [saving, setSaving] = useState(false);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the text only shows the language and the indentation.
  const extensions = useMemo(() => extensionsFor(file), [file.schema]);
  useLeaveGuard(draft.dirty);

  const checked = draft.check.data;
  useEffect(() => {
    if (view && checked) showProblems(view, checked.text, checked.problems);
  }, [view, checked]);

  const canSave = (draft.dirty || !file.exists) && !draft.rival?.conflict;
  async function save() {
    setSaving(true);
    if (await change(() => api.PreviewText(file.path, draft.base, draft.text))) draft.discard();
    setSaving(false);
  }
  const openOutside = () => openInEditor(file.path, view?.state.doc.lineAt(view.state.selection.main.head).number);

  useCommands([
    { title: "Save the file", group: "Editor", icon: Save, shortcut: "Mod+S", disabled: !canSave, run: save },
    { title: "Leave the editor", group: "Editor", shortcut: "Escape", run: goBack },
  ]);

  return (
    <View
      title={file.name}
      lead={
        <>
          {file.hooks_only && <Badge>Hooks part only</Badge>}
          {!file.exists && <Badge>New file</Badge>}
          {draft.dirty && <Badge tone="warning">Not saved</Badge>}
        </>
      }
      actions={
        <>
          {file.exists && <IconButton icon={SquareArrowOutUpRight} label="Open in my editor" onClick={openOutside} />}
          <Button onClick={goBack}>Close</Button>
          <Button variant="primary" disabled={!canSave} onClick={save}>
            Save
            <Kbd shortcut="Mod+S" />
          </Button>
        </>
      }
    >
      <SplitPane id="text" initial={56}>
        <CodeEditor
          fill
          autoFocus
          label={file.script ? "Script" : "Hook file"}
          value={draft.text}
          line={file.hooks_only ? undefined : start.line}
          extensions={extensions}
          onChange={draft.type}
          onReady={setView}
        />
        <Page label="About the draft">
          {!saving && <OutsideChange draft={draft} />}
          <TextProblems file={file} check={draft.check} onSelect={(problem) => view && goTo(view, problem)} />
          {file.script && <ScriptTest file={file} text={draft.text} hookId={start.hookId} />}
        </Page>
      </SplitPane>
    </View>
  );
}
