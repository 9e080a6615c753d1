import { useState } from "react";
import { DiffView } from "@/components/DiffView";
import { Button, Dialog, Notice, Section, Stack } from "@/ui";
import styles from "./text.module.css";
import type { TextDraft } from "./useTextDraft";

/** Says that another program changed the file under the draft, and shows both sides if they collide. */
export function OutsideChange({ draft }: { draft: TextDraft }) {
  const [comparing, setComparing] = useState(false);
  if (!draft.rival) return null;
  const { conflict } = draft.rival;
  if (!conflict) {
    return (
      <Notice tone="info" title="Another program changed this file">
        It touched other lines than you did, so saving keeps both changes.
      </Notice>
    );
  }

  const choose = (side: () => void) => () => {
    setComparing(false);
    side();
  };
  return (
    <Notice tone="warning" title="Another program changed the same lines">
      <Stack gap={2} role="alert" className={styles.choice}>
        <p>Your draft is still here. Choose a version before you save.</p>
        <Button onClick={() => setComparing(true)}>Compare</Button>
      </Stack>
      {comparing && (
        <Dialog
          title="Two versions of the file"
          description="Each is shown as a change to the text that you started from."
          size="lg"
          onClose={() => setComparing(false)}
          footer={
            <>
              <Button onClick={() => setComparing(false)}>Decide later</Button>
              <Button onClick={choose(draft.discard)}>Take the file's version</Button>
              <Button onClick={choose(draft.overrule)}>Keep my draft</Button>
            </>
          }
        >
          <div className={styles.sides}>
            <Section title="In the file">
              <DiffView diff={conflict.theirs} />
            </Section>
            <Section title="In your draft">
              <DiffView diff={conflict.mine} />
            </Section>
          </div>
        </Dialog>
      )}
    </Notice>
  );
}
