import { FlaskConical } from "lucide-react";
import { api, type workspace } from "@/api";
import { FileLocation } from "@/components/FileLocation";
import { LeftOut } from "@/components/run/LeftOut";
import { Paged } from "@/components/run/Paged";
import { RunNotes } from "@/components/run/RunNotes";
import { Stream } from "@/components/run/Stream";
import { OutcomeStatus } from "@/components/run/Verdict";
import { SaveAsTest } from "@/features/suite/SaveAsTest";
import { useCommands } from "@/state/commands";
import { navigate } from "@/state/navigation";
import { shortCommand } from "@/state/overview";
import { useProject } from "@/state/session";
import {
  Button,
  CopyButton,
  ErrorState,
  LinkButton,
  Loading,
  moment,
  Notice,
  Page,
  Row,
  Section,
  sentence,
} from "@/ui";
import { agentNames, duration } from "./format";
import styles from "./LiveView.module.css";
import { PayloadTree } from "./PayloadTree";
import { useHistoryQuery } from "./useHistory";

type Detail = workspace.RecordDetail;

export function RecordDetail({ seq }: { seq: number }) {
  const { data, error, refetch } = useHistoryQuery(["record", seq], () => api.RecordDetail(seq));
  const { dir } = useProject();
  if (error) return <ErrorState title="The record could not be read" error={error} onRetry={refetch} />;
  if (!data) return <Loading label="Loading the record" />;
  return (
    <>
      <DetailBar record={data} />
      <Page key={data.seq} label="Record details">
        <TracedRun record={data} />
        <Section
          title="Payload"
          hint={`${agentNames[data.agent] ?? data.agent}, ${moment(data.time)}${data.project === dir ? "" : `, in ${data.project}`}`}
          actions={<CopyButton label="Copy the payload" text={data.payload} />}
        >
          {data.altered && <Notice tone="info">{data.altered}</Notice>}
          <PayloadTree nodes={data.tree} />
        </Section>
        <Matches record={data} />
        <LeftOut skipped={data.skipped} />
      </Page>
    </>
  );
}

function DetailBar({ record }: { record: Detail }) {
  const { payload, masked, cut, omitted, run } = record;
  const disabled = record.unfit !== "";
  const send = () => navigate("test", { payload, masked, cut, omitted, hookId: run?.hook || undefined });
  useCommands([{ title: "Send to Test", group: "Live", icon: FlaskConical, shortcut: "T", disabled, run: send }]);
  return (
    <div className={styles.detailBar}>
      <h2 className="truncate">{record.event || "Unnamed event"}</h2>
      <Row>
        {!disabled && <SaveAsTest seq={record.seq} hookId={run?.hook || undefined} />}
        <Button size="sm" icon={FlaskConical} disabled={disabled} onClick={send}>
          Send to Test
        </Button>
      </Row>
    </div>
  );
}

function TracedRun({ record: { run, output, stdout_parts, agent } }: { record: Detail }) {
  if (!run || !output) return null;
  const ending = run.killed
    ? "killed before it ended"
    : `${run.signal || `exit ${run.exit_code}`} after ${duration(run.duration_ms)}`;
  return (
    <Section title="Traced run" hint={agent === "claude" && "Claude Code ran it. This is what Devin would make of it."}>
      <Row>
        <OutcomeStatus outcome={run.outcome} />
        <span className="small muted">{ending}</span>
      </Row>
      {run.hook ? (
        <HookLink id={run.hook} command={run.command} />
      ) : (
        <Stream name="No hook here has this command now" text={run.command} />
      )}
      <RunNotes notes={output.notes} assumed={output.assumed} />
      {output.reason !== output.stderr.trim() && <Stream name="reason" text={output.reason} />}
      <Stream name="context" text={output.context} />
      <Stream name="stdout" text={output.stdout} parts={stdout_parts} />
      <Stream name="stderr" text={output.stderr} />
    </Section>
  );
}

function Matches({ record: { matches, unfit } }: { record: Detail }) {
  return (
    <Section title="Hooks that match now">
      {matches.length === 0 ? (
        <p className="muted">{unfit ? sentence(unfit) : "None."}</p>
      ) : (
        <Paged label="Matching hooks" items={matches}>
          {({ id, command, source, file_name, line }) => (
            <>
              <HookLink id={id} command={command} />
              <span className="small">
                <FileLocation path={source} name={file_name} line={line} />
              </span>
            </>
          )}
        </Paged>
      )}
    </Section>
  );
}

function HookLink({ id, command }: { id: string; command: string }) {
  return (
    <LinkButton
      title={command}
      className={`truncate ${styles.hookLink}`}
      onClick={() => navigate("hooks", { hookId: id })}
    >
      <code>{shortCommand(command)}</code>
    </LinkButton>
  );
}
