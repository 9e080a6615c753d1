import type { ReactNode } from "react";
import type { runner } from "@/api";
import { CodeBlock, Stack, Status } from "@/ui";
import { outcomeLook, type VerdictFacts, verdictLook } from "./looks";
import { RunNotes } from "./RunNotes";
import styles from "./run.module.css";

/** One hook's outcome, or a verdict, as an icon and a word. */
export function OutcomeStatus({ outcome }: { outcome: string }) {
  const { label, tone, icon } = outcomeLook(outcome);
  return (
    <Status tone={tone} icon={icon}>
      {label}
    </Status>
  );
}

interface Props {
  verdict: VerdictFacts & Pick<runner.Report, "headline" | "told" | "rewrites" | "notes" | "assumed">;
  actions?: ReactNode;
}

/** What Devin does about an event, in words, and exactly what it passes on. */
export function Verdict({ verdict, actions }: Props) {
  const { tone, icon: Icon } = verdictLook(verdict);
  const passedOn = [
    ...verdict.told,
    ...verdict.rewrites.map(({ key, value }) => ({ lead: `The input's ${key} becomes`, text: value })),
  ];
  return (
    <section aria-label="Verdict" data-tone={tone} className={styles.verdict}>
      <div className={styles.headline}>
        <Icon />
        <h2 className="grow">{verdict.headline}</h2>
        {actions}
      </div>
      {passedOn.map(({ lead, text }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: two hooks may say the same, and the list never changes.
        <Stack gap={1} key={index}>
          <span className="small muted">{lead}:</span>
          <CodeBlock label={`what ${lead.toLowerCase()}`} text={text} maxHeight={160} />
        </Stack>
      ))}
      <RunNotes notes={verdict.notes} assumed={verdict.assumed} />
    </section>
  );
}
