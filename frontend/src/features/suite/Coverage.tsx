import { CircleCheck, CircleDashed, Play, ShieldQuestion, Target } from "lucide-react";
import type { suite } from "@/api";
import { navigate } from "@/state/navigation";
import { shortCommand } from "@/state/overview";
import { Badge, Button, cx, EmptyState, grouped, plural, Status, sentence, VirtualList } from "@/ui";
import styles from "./suite.module.css";

const gaps = {
  "never-blocked": { label: "Never seen to block", tone: "warning", icon: ShieldQuestion },
  unreached: { label: "No test reaches it", tone: "warning", icon: CircleDashed },
  "": { label: "Covered", tone: "success", icon: CircleCheck },
} as const;

/** Each shared hook with what the tests saw it do, the gaps first. */
export function Coverage({ hooks, onRun }: { hooks?: readonly suite.Coverage[]; onRun: () => void }) {
  if (!hooks) {
    return (
      <EmptyState
        icon={Target}
        title="What do the tests leave unproven?"
        next="A run of all tests shows the hooks that none reaches, and the guards that none sees block."
      >
        <Button icon={Play} onClick={onRun}>
          Measure coverage
        </Button>
      </EmptyState>
    );
  }
  const rows = Object.entries(gaps).flatMap(([gap, look]) =>
    hooks.filter((hook) => hook.gap === gap).map((hook) => ({ hook, look })),
  );
  const covered = hooks.filter(({ gap }) => !gap).length;
  return (
    <>
      <h2 className={styles.strip}>
        {grouped(covered)} of {plural(hooks.length, "hook")} covered
      </h2>
      <VirtualList
        label="Coverage"
        items={rows}
        getKey={({ hook }) => hook.id}
        rowHeight={48}
        renderRow={({ hook, look }) => (
          <div className={cx(styles.row, styles.ruled)}>
            <div className={styles.gap}>
              <Status tone={look.tone} icon={look.icon}>
                {look.label}
              </Status>
            </div>
            <div className={styles.lines}>
              <code className="truncate">{shortCommand(hook.command)}</code>
              <span className="truncate small faint">
                {hook.why ? sentence(hook.why) : `${plural(hook.tests, "test")}, ${plural(hook.blocks, "block")}`}
              </span>
            </div>
            <Badge>{hook.event}</Badge>
            <Button size="sm" onClick={() => navigate("test", { hookId: hook.id })}>
              Add a test
            </Button>
          </div>
        )}
      />
    </>
  );
}
