import { useCallback, useState } from "react";
import type { workspace } from "@/api";
import { useJob } from "@/state/job";
import { lazy, openDialog } from "@/ui";

const ApprovalDialog = lazy(() => import("./ApprovalDialog"));

/** Shows the commands, and resolves to whether the user approved them. */
async function askApproval(pending: readonly workspace.Pending[]): Promise<boolean> {
  return (await openDialog<boolean>((close) => <ApprovalDialog pending={pending} onClose={close} />)) ?? false;
}

/**
 * `useJob` for a call that runs hooks. While its answer lists commands as `pending`, nothing has run:
 * the user is asked, and the call is made again. `declined` is set if they said no.
 */
export function useApprovedJob<T extends { pending: workspace.Pending[] }>() {
  const job = useJob<T>();
  const [declined, setDeclined] = useState(false);
  const startOnce = job.start;

  const start = useCallback(
    async (call: (jobId: string) => Promise<T>): Promise<T | undefined> => {
      setDeclined(false);
      for (;;) {
        const answer = await startOnce(call);
        if (!answer?.pending.length) return answer;
        if (!(await askApproval(answer.pending))) {
          setDeclined(true);
          return undefined;
        }
      }
    },
    [startOnce],
  );

  return { ...job, start, declined, data: job.data?.pending.length ? undefined : job.data };
}
