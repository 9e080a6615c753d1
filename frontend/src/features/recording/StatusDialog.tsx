import { Square, Wrench } from "lucide-react";
import { api, type workspace } from "@/api";
import { change } from "@/components/useChange";
import { navigate } from "@/state/navigation";
import { Button, Dialog, ErrorState, Fact, FactList, Loading, moment, Notice, plural, Row, toast } from "@/ui";
import { refreshRecording, stopRecording, useRecordingStatus } from "./actions";
import { TapRemedy } from "./TapRemedy";
import { TraceAll } from "./TraceAll";

/** Whether events arrive and, if they cannot, why. */
export default function StatusDialog({ onClose }: { onClose: () => void }) {
  const { data: status, error, refetch } = useRecordingStatus({ refetchInterval: 2000 });
  const leaveTo = (next: () => unknown) => () => {
    onClose();
    next();
  };
  return (
    <Dialog
      title="Recording"
      onClose={() => onClose()}
      footer={
        <>
          <Button onClick={leaveTo(() => navigate("settings", { section: "recording" }))}>Recording settings</Button>
          <Button icon={Square} disabled={!status?.recording} onClick={leaveTo(stopRecording)}>
            Stop recording
          </Button>
        </>
      }
    >
      {error ? <ErrorState error={error} onRetry={refetch} /> : status ? <Report status={status} /> : <Loading />}
    </Dialog>
  );
}

function Report({ status }: { status: workspace.RecordingStatus }) {
  const repairButton = (
    <Button size="sm" icon={Wrench} onClick={() => repair(status.choices).catch(toast.error)}>
      Repair
    </Button>
  );
  return (
    <>
      {status.causes.length > 0 && (
        <Notice tone="warning" title="Events cannot arrive" action={status.repairable && repairButton}>
          {status.causes.map((cause) => (
            <p key={cause}>{cause}</p>
          ))}
        </Notice>
      )}
      {status.warnings.map((warning) => (
        <Notice key={warning} tone="warning">
          {warning}
        </Notice>
      ))}
      <TapRemedy />
      <FactList>
        <Fact name="Last event">
          {status.last_event
            ? moment(status.last_event)
            : "None yet. Devin reads its hooks when a conversation starts, so start a new one."}
        </Fact>
        <Fact name="Settings">{status.summary.join(" ")}</Fact>
        <Fact name="Traced here">{plural(status.traced, "hook")}</Fact>
      </FactList>
      <Row>
        <TraceAll />
      </Row>
    </>
  );
}

async function repair(choices: workspace.RecordingChoices) {
  await api.PrepareRecording(choices);
  const { files } = await api.PreviewStartRecording();
  if (files.length > 0) await change(api.PreviewStartRecording, { title: "Repair the observer" });
  await refreshRecording();
}
