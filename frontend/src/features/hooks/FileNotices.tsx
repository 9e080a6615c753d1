import { api } from "@/api";
import { navigate } from "@/state/navigation";
import type { Source } from "@/state/overview";
import { useProjectQuery } from "@/state/queries";
import { Button, Notice, plural, toast } from "@/ui";
import styles from "./hooks.module.css";

/** What the list cannot show: files that yield no hooks, and changes that go unnoticed. */
export function FileNotices({ sources }: { sources: readonly Source[] }) {
  const unwatched = useProjectQuery(["watch failure"], api.WatchFailure).data;
  const rejected = sources.filter(({ state }) => state === "rejected");
  const [first] = rejected;
  if (!first && !unwatched) return null;
  return (
    <div className={styles.notices}>
      {first && (
        <Notice
          tone="danger"
          action={
            <Button size="sm" onClick={() => navigate("text", { path: first.path })}>
              Repair
            </Button>
          }
        >
          <strong>Devin takes no hooks from {first.name}</strong>: {first.why}
          {rejected.length > 1 && ` (and ${plural(rejected.length - 1, "more file")})`}
        </Notice>
      )}
      {unwatched && (
        <Notice
          tone="warning"
          action={
            <Button size="sm" onClick={() => api.Reload().catch(toast.error)}>
              Read the files again
            </Button>
          }
        >
          Outside changes do not show by themselves: {unwatched}
        </Notice>
      )}
    </div>
  );
}
