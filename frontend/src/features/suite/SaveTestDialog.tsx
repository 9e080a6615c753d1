import { useEffect, useState } from "react";
import { api, type app, type suite } from "@/api";
import ChangeDialog from "@/components/ChangeDialog";
import { JobStatus } from "@/components/run/JobStatus";
import { useApprovedJob } from "@/components/run/useApprovedJob";
import { useOverview } from "@/state/overview";
import { Checkbox, Dialog, Field, Input, Select, Stack } from "@/ui";
import type { TestOrigin } from "./SaveAsTest";
import styles from "./suite.module.css";

type Edits = Partial<Pick<suite.Proposal, "name" | "verdict" | "reason_contains" | "context_contains">>;

const verdicts = [
  { value: "block", label: "Blocked" },
  { value: "allow", label: "Allowed" },
  { value: "approve", label: "Approved" },
];

/** Fires the event as the test will, fills in the expectation, and shows the file before it is written. */
export default function SaveTestDialog(props: TestOrigin & { onClose: () => void }) {
  const { event = "", seq = 0, hookId = "", onClose } = props;
  const [keep, setKeep] = useState(false);
  const [claude, setClaude] = useState(false);
  const [edits, setEdits] = useState<Edits>({});
  const hasClaudeHooks = useOverview().data?.sources.some((source) => source.claude && source.hooks > 0);

  const job = useApprovedJob<app.Captured>();
  const { start } = job;
  useEffect(() => {
    void start((id) => api.CaptureTest(id, { event, seq, hook_id: hookId, claude, keep }));
  }, [start, event, seq, hookId, claude, keep]);

  const captured = job.data?.proposal;
  const choices = (
    <>
      {(keep || captured?.trimmed) && (
        <Checkbox
          label={seq ? "Keep prompts and file contents" : "Keep what looks like a secret"}
          hint="The file gets committed, so everyone on the project can read what it holds."
          checked={keep}
          onChange={setKeep}
        />
      )}
      {hasClaudeHooks && (
        <Checkbox
          label="Test Claude Code's form of the event"
          hint="Runs the hooks in Claude's files, with its tool names and fields."
          checked={claude}
          onChange={setClaude}
        />
      )}
    </>
  );
  if (!captured || job.running) {
    return (
      <Dialog title="Save as test" size="lg" onClose={onClose}>
        <JobStatus job={job} doing="Firing the event once, to fill in the expectation" />
        {choices}
      </Dialog>
    );
  }

  const proposal = { ...captured, ...edits };
  const text = (key: keyof Edits) => ({
    value: proposal[key],
    onChange: ({ target }: { target: HTMLInputElement }) => setEdits({ ...edits, [key]: target.value }),
  });
  return (
    <ChangeDialog title="Save as test" preview={() => api.PreviewSaveTest(proposal)} inputs={[edits]} onClose={onClose}>
      <Stack>
        <div className={styles.fields}>
          <Field label="Name">
            <Input data-autofocus {...text("name")} />
          </Field>
          <Field label="Expected verdict">
            <Select
              value={proposal.verdict}
              options={verdicts}
              onChange={(verdict) => setEdits({ ...edits, verdict, reason_contains: "" })}
            />
          </Field>
          <Field label="The reason contains">
            <Input {...text("reason_contains")} />
          </Field>
          <Field label="The context contains">
            <Input {...text("context_contains")} />
          </Field>
        </div>
        {choices}
      </Stack>
    </ChangeDialog>
  );
}
