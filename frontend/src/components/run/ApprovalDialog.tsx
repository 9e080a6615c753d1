import { useMutation } from "@tanstack/react-query";
import { api, type workspace } from "@/api";
import { Badge, Button, Dialog, errorMessage, Notice, plural, Row, Stack } from "@/ui";
import { FileLocation } from "../FileLocation";
import styles from "./run.module.css";

interface Props {
  pending: readonly workspace.Pending[];
  onClose: (approved: boolean) => void;
}

export default function ApprovalDialog({ pending, onClose }: Props) {
  const approve = useMutation({
    mutationFn: () => api.Approve(pending.map(({ fingerprint }) => fingerprint)),
    onSuccess: () => onClose(true),
  });
  const one = pending.length === 1;
  return (
    <Dialog
      title={one ? "Run this command?" : `Run these ${plural(pending.length, "command")}?`}
      description={`${one ? "It runs" : "They run"} for real, as you, in the working tree. An approval holds for this project until the command or a script that it names changes.`}
      size="lg"
      onClose={() => onClose(false)}
      footer={
        <>
          <Button data-autofocus onClick={() => onClose(false)}>
            Cancel
          </Button>
          <Button variant="primary" busy={approve.isPending} onClick={() => approve.mutate()}>
            Approve and run
          </Button>
        </>
      }
    >
      {approve.error && <Notice tone="danger">{errorMessage(approve.error)}</Notice>}
      <ul aria-label="Commands" className={styles.pendingList}>
        {pending.map((command) => (
          <PendingCommand key={command.id} command={command} />
        ))}
      </ul>
    </Dialog>
  );
}

function PendingCommand({ command }: { command: workspace.Pending }) {
  return (
    <li>
      <Stack gap={1}>
        <Row wrap className="small">
          <strong>{command.event}</strong>
          <FileLocation path={command.source} name={command.file_name} line={command.line} />
          {command.standing === "changed" && <Badge tone="warning">A script has changed</Badge>}
        </Row>
        {/* Never clipped or scrolled: no part of what is approved may be out of sight. */}
        <pre className={styles.exact}>{spellOutInvisible(command.command)}</pre>
        {command.scripts.map(({ path, name, missing }) => (
          <p key={path} className="small muted">
            Runs {missing ? `${name}, which is missing` : <FileLocation path={path} name={name} />}
          </p>
        ))}
      </Stack>
    </li>
  );
}

/** Control and format characters can reorder or hide text, so that a command poses as another. */
function spellOutInvisible(text: string): string {
  return text.replace(/(?![\n\t])[\p{Cc}\p{Cf}]/gu, (mark) => `\\u{${mark.codePointAt(0)?.toString(16)}}`);
}
