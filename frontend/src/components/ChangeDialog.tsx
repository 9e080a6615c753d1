import { keepPreviousData, type QueryKey, useMutation, useQuery } from "@tanstack/react-query";
import { CircleCheck } from "lucide-react";
import { type ReactNode, useId } from "react";
import { api, type workspace } from "@/api";
import { useCommands } from "@/state/commands";
import { overviewQuery } from "@/state/overview";
import { queryClient, refreshProject } from "@/state/queries";
import { Button, Dialog, EmptyState, errorMessage, Kbd, Loading, Notice, sentence, toast } from "@/ui";
import { DiffView } from "./DiffView";
import { ProblemList } from "./ProblemList";
import { undoAction } from "./undo";

// More would crowd out the diff.
const mostProblems = 3;

export interface ChangeOptions {
  /** In place of the plan's own title. */
  title?: string;
  /** The verb on the button that writes. */
  action?: string;
  /** Stands above the diff: an explanation, or the choices that the plan depends on. */
  children?: ReactNode;
  /** What to say when the plan changes nothing. */
  unchanged?: string;
  /** The button on the message that follows the write, if it is not Undo. */
  wayBack?: typeof undoAction;
}

interface Props extends ChangeOptions {
  preview: () => Promise<workspace.Preview>;
  /** What `preview` depends on; the change is planned again when it differs. */
  inputs?: QueryKey;
  /** Runs once the user has agreed. If it fails, nothing is written. */
  beforeSave?: () => Promise<unknown>;
  /** Gets the change if it was saved. */
  onClose: (saved?: workspace.Preview) => void;
}

/** The one way in which the window writes to a user's files: the diff, then Save. */
export default function ChangeDialog({
  preview,
  inputs = [],
  title,
  action = "Save",
  children,
  unchanged = "The files are already that way.",
  wayBack = undoAction,
  beforeSave,
  onClose,
}: Props) {
  // Not a project query: the diff must not change under the reader's eyes.
  const queryKey = ["preview", useId(), ...inputs];
  const planned = useQuery({ queryKey, queryFn: () => preview(), gcTime: 0, placeholderData: keepPreviousData });
  const plan = planned.error ? undefined : planned.data;

  const saving = useMutation({
    mutationFn: async (shown: workspace.Preview) => {
      await beforeSave?.();
      const { again } = await api.Apply(shown.token ?? "");
      if (again) return queryClient.setQueryData(queryKey, again);
      await refreshProject();
      announce(shown, wayBack);
      onClose(shown);
    },
  });
  const empty = plan?.files.length === 0;
  const busy = planned.isFetching || saving.isPending;
  const save = () => plan && !empty && !busy && saving.mutate(plan);
  const cancel = () => saving.isPending || onClose();
  useCommands([{ title: action, group: "Change", shortcut: "Mod+Enter", inDialog: true, run: save }]);

  const failure = planned.error ?? saving.error;
  if (planned.isPending && !children) return null;
  return (
    <Dialog
      title={title ?? plan?.title ?? "This change cannot be made"}
      size="lg"
      onClose={cancel}
      footer={
        <>
          <Button onClick={cancel}>Cancel</Button>
          <Button
            variant="primary"
            data-autofocus={children ? undefined : true}
            busy={busy}
            disabled={empty || Boolean(planned.error)}
            onClick={save}
          >
            {action}
            <Kbd shortcut="Mod+Enter" />
          </Button>
        </>
      }
    >
      {children}
      {failure && <Notice tone="danger">{sentence(errorMessage(failure))}</Notice>}
      {saving.data !== undefined && (
        <Notice tone="warning" title="Nothing was written yet">
          Another program changed the file meanwhile. This is your change on top of theirs.
        </Notice>
      )}
      {planned.isPending && <Loading label="Planning the change" />}
      {empty && <EmptyState icon={CircleCheck} title="Nothing to change" next={unchanged} />}
      {plan && !empty && <DiffView diff={plan.diff} />}
      {plan && <ProblemList label="Problems after this change" problems={plan.problems} most={mostProblems} />}
      {plan && plan.notices.length > 0 && (
        <Notice>
          {plan.notices.map((notice) => (
            <p key={notice}>{notice}</p>
          ))}
        </Notice>
      )}
    </Dialog>
  );
}

function announce({ title, files }: workspace.Preview, action: typeof undoAction) {
  const sources = queryClient.getQueryData(overviewQuery.queryKey)?.sources ?? [];
  const detail = sources.some(({ path }) => files.includes(path))
    ? "Running conversations keep the old hooks. In a new one, /hooks confirms the change."
    : undefined;
  toast.success(`Saved: ${title}`, { detail, action });
}
