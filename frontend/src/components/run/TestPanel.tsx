import { keepPreviousData } from "@tanstack/react-query";
import { Play } from "lucide-react";
import { useState } from "react";
import { api, type workspace } from "@/api";
import { useProjectQuery } from "@/state/queries";
import { Button, CodeEditor, errorMessage, Notice, Section, sentence } from "@/ui";
import { JobStatus } from "./JobStatus";
import { RunReport } from "./RunReport";
import styles from "./run.module.css";
import { useApprovedJob } from "./useApprovedJob";
import { useJobKeys } from "./useJobKeys";

interface Props {
  /** The sample follows these two. */
  event: string;
  matcher: string;
  /** An event to start from, in place of the sample. */
  example?: string;
  /** What to test: a saved hook, or the form as it stands. */
  hookId?: string;
  draft?: workspace.DraftRequest;
  /** Text that runs in place of the scripts on disk. */
  scripts?: workspace.UnsavedScript[];
  disabled?: boolean;
}

/** Tests one hook beside its editor, saved or not: an event to edit, a button and the report. */
export function TestPanel({ event, matcher, example, hookId = "", draft, scripts = [], disabled }: Props) {
  const sample = useProjectQuery(["sample", event, matcher], () => api.SampleFor(event, matcher), {
    placeholderData: keepPreviousData,
  });
  // Edits are kept by what they started from, so typing a matcher loses none.
  const [edits, setEdits] = useState<Record<string, string>>({});
  const base = example ?? sample.data?.json ?? "";
  const request = { event: edits[base] ?? base, hook_id: hookId, draft, scripts };

  const job = useApprovedJob<workspace.Fired>();
  const [tested, setTested] = useState("");
  function fire(repeat = 1) {
    setTested(JSON.stringify(request));
    void job.start((id) => api.Fire(id, { ...request, repeat }));
  }

  const ready = !disabled && request.event !== "";
  useJobKeys("Test the draft", job, ready ? () => fire() : undefined);

  const report = job.data?.report;
  const outdated = tested !== JSON.stringify(request);
  return (
    <Section
      title="Test"
      hint="The hook runs for real, in the working tree. The event is only data."
      actions={
        <Button icon={Play} busy={job.running} disabled={!ready} onClick={() => fire()}>
          {draft ? "Test draft" : "Test"}
        </Button>
      }
    >
      {sample.error && !example ? (
        <Notice>{sentence(errorMessage(sample.error))}</Notice>
      ) : (
        <CodeEditor
          label="Event payload"
          language="json"
          value={request.event}
          onChange={(text) => setEdits({ ...edits, [base]: text })}
        />
      )}
      {!example && sample.data?.note && <p className="small faint">{sample.data.note}</p>}
      <div aria-live="polite" className={styles.result}>
        <JobStatus job={job} doing="Running" />
        {report && outdated && <Notice>This result is from before your last change. Test again.</Notice>}
        {report && <RunReport report={report} onRepeat={(_, times) => fire(times)} />}
      </div>
    </Section>
  );
}
