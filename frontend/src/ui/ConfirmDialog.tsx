import type { ReactNode } from "react";
import { Button } from "./Button";
import { Dialog } from "./Dialog";

export interface Question {
  title: string;
  body: ReactNode;
  /** The verb on the button that says yes. */
  action: string;
  cancel?: string;
  /** Yes loses something, so the focus starts on no. */
  danger?: boolean;
}

export default function ConfirmDialog(props: Question & { onAnswer: (yes: boolean) => void }) {
  const { title, body, action, cancel = "Cancel", danger, onAnswer } = props;
  return (
    <Dialog
      title={title}
      description={body}
      size="sm"
      onClose={() => onAnswer(false)}
      footer={
        <>
          <Button onClick={() => onAnswer(false)}>{cancel}</Button>
          <Button
            variant={danger ? "danger" : "primary"}
            data-autofocus={danger ? undefined : true}
            onClick={() => onAnswer(true)}
          >
            {action}
          </Button>
        </>
      }
    />
  );
}
