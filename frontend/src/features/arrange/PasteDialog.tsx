import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api, type edit, type workspace } from "@/api";
import { EventField } from "@/components/EventField";
import { FileField, usualFile } from "@/components/FileField";
import { useCommands } from "@/state/commands";
import { useOverview } from "@/state/overview";
import {
  Badge,
  Button,
  Dialog,
  errorMessage,
  Field,
  Kbd,
  openDialog,
  plural,
  Row,
  Stack,
  sentence,
  Textarea,
} from "@/ui";
import { AdaptingChange } from "./AdaptingChange";
import styles from "./arrange.module.css";

const maxListed = 8;

export default function PasteDialog({ onClose }: { onClose: (saved?: workspace.Preview) => void }) {
  const sources = useOverview().data?.sources ?? [];
  const [text, setText] = useState("");
  const [chosenFile, setFile] = useState("");
  const [event, setEvent] = useState("PreToolUse");
  const file = chosenFile || usualFile(sources);

  const given = text.trim() !== "";
  const read = useQuery({
    queryKey: ["snippet", text],
    queryFn: () => api.ReadSnippet(text),
    enabled: given,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const error = given && read.error ? sentence(errorMessage(read.error)) : undefined;
  const found = (given && !error && read.data) || [];

  async function review() {
    const saved = await openDialog<workspace.Preview>((close) => (
      <AdaptingChange
        action="Add"
        to={{ file, event, before: "" }}
        preview={(to) => api.PreviewPaste(text, to)}
        onClose={close}
      />
    ));
    if (saved) onClose(saved);
  }
  const disabled = found.length === 0;
  useCommands([{ title: "Review", group: "Change", shortcut: "Mod+Enter", inDialog: true, disabled, run: review }]);

  return (
    <Dialog
      title="Paste a snippet"
      size="lg"
      onClose={onClose}
      footer={
        <>
          <Button onClick={() => onClose()}>Cancel</Button>
          <Button variant="primary" disabled={disabled} onClick={review}>
            Review
            <Kbd shortcut="Mod+Enter" />
          </Button>
        </>
      }
    >
      <Field
        label="Snippet"
        hint="JSON from a blog or a README: a whole file, an event, or one hook. Read it first: the agent will run it as you."
        error={error}
      >
        <Textarea mono data-autofocus rows={8} value={text} onChange={({ target }) => setText(target.value)} />
      </Field>
      {found.length > 0 && <Found drafts={found} event={event} />}
      <div className={styles.target}>
        <FileField sources={sources} value={file} onChange={setFile} />
        {found.some((draft) => !draft.event) && <EventField value={event} onChange={setEvent} />}
      </div>
    </Dialog>
  );
}

function Found({ drafts, event }: { drafts: readonly edit.Draft[]; event: string }) {
  return (
    <Stack gap={1} role="status" aria-label="Hooks in the snippet">
      <span className="small muted">{plural(drafts.length, "hook")} found</span>
      {drafts.slice(0, maxListed).map((draft, place) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: two pasted hooks may be alike in all but their place.
        <Row key={place}>
          <span>{draft.event || event}</span>
          {draft.matcher && <Badge mono>{draft.matcher}</Badge>}
          <code className="grow truncate muted">{draft.command || draft.prompt}</code>
        </Row>
      ))}
      {drafts.length > maxListed && <span className="small faint">and {drafts.length - maxListed} more</span>}
    </Stack>
  );
}
