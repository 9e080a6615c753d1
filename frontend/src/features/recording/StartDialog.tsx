import { useState } from "react";
import { api, type workspace } from "@/api";
import ChangeDialog from "@/components/ChangeDialog";
import { useProject } from "@/state/session";
import { Notice, Stack } from "@/ui";
import { ChoiceSummary, ContentsChoice, ExclusionChoice, ScopeChoice } from "./Choices";
import styles from "./recording.module.css";

/** What is kept, from where and for how long, above the diff that adds the observer. */
export default function StartDialog({ status, onClose }: { status: workspace.RecordingStatus; onClose: () => void }) {
  const [choices, setChoices] = useState(status.choices);
  const { demo } = useProject();
  return (
    <ChangeDialog
      title="Start recording"
      action="Start recording"
      preview={api.PreviewStartRecording}
      beforeSave={() => api.PrepareRecording(choices)}
      onClose={onClose}
    >
      {demo && <Notice>The demo has a Devin config of its own, so your real sessions will not be recorded.</Notice>}
      <div className={styles.columns}>
        <Stack>
          <ScopeChoice status={status} choices={choices} onChange={setChoices} />
          <ContentsChoice choices={choices} onChange={setChoices} />
        </Stack>
        <ExclusionChoice choices={choices} onChange={setChoices} />
      </div>
      <ChoiceSummary choices={choices} />
    </ChangeDialog>
  );
}
