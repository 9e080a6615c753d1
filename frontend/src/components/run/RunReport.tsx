import type { ReactNode } from "react";
import type { runner } from "@/api";
import { plural, Section, Stack } from "@/ui";
import { HookRunCard } from "./HookRunCard";
import { LeftOut } from "./LeftOut";
import { Paged } from "./Paged";
import { Verdict } from "./Verdict";

interface Props {
  report: runner.Report;
  /** Buttons beside the verdict. */
  actions?: ReactNode;
  /** Asks one prompt hook several times. */
  onRepeat?: (hookId: string, times: number) => void;
}

/** The verdict on one event, then each hook's run, then the hooks that were left out. */
export function RunReport({ report, actions, onRepeat }: Props) {
  return (
    <Stack gap={4}>
      <Verdict verdict={report} actions={actions} />
      {report.hooks.length > 0 && (
        <Section title={`${plural(report.hooks.length, "hook")} matched`}>
          <Paged label="Runs" items={report.hooks}>
            {(run) => <HookRunCard run={run} onRepeat={onRepeat && ((times) => onRepeat(run.id, times))} />}
          </Paged>
        </Section>
      )}
      <LeftOut skipped={report.skipped} />
    </Stack>
  );
}
