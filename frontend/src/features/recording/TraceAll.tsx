import { Timer, TimerOff } from "lucide-react";
import { Button, Row } from "@/ui";
import { trace, untrace, useRecordingStatus } from "./actions";
import styles from "./recording.module.css";

/** Traces or untraces every hook of the project, as one diff. */
export function TraceAll() {
  const { data: status } = useRecordingStatus();
  if (!status || status.traceable + status.traced === 0) return null;
  return (
    <Row className={styles.centred}>
      {status.traceable > 0 && (
        <Button icon={Timer} onClick={() => trace([])}>
          Trace all
        </Button>
      )}
      {status.traced > 0 && (
        <Button icon={TimerOff} onClick={() => untrace([])}>
          Untrace all
        </Button>
      )}
    </Row>
  );
}
