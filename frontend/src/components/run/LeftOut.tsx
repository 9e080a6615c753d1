import type { runner } from "@/api";
import { navigate } from "@/state/navigation";
import { shortCommand } from "@/state/overview";
import { LinkButton, plural, Section, sentence } from "@/ui";
import { Disclosure } from "./Disclosure";
import { Paged } from "./Paged";
import styles from "./run.module.css";

/** The hooks that an event did not reach, each with the reason. Those of other events are folded away. */
export function LeftOut({ skipped }: { skipped: readonly runner.Skip[] }) {
  if (skipped.length === 0) return null;
  const folded = skipped.length > 1 ? skipped.filter(({ other_event }) => other_event) : [];
  const listed = folded.length > 0 ? skipped.filter(({ other_event }) => !other_event) : skipped;
  return (
    <Section title="Left out">
      {listed.length > 0 && <Skips label="Hooks left out" skips={listed} />}
      {folded.length > 0 && (
        <Disclosure summary={`${plural(folded.length, "hook")} for other events`}>
          <Skips label="Hooks for other events" skips={folded} />
        </Disclosure>
      )}
    </Section>
  );
}

function Skips({ label, skips }: { label: string; skips: readonly runner.Skip[] }) {
  return (
    <Paged label={label} items={skips}>
      {({ id, line, command, why }) => (
        <div className={styles.skip}>
          {line > 0 && (
            <LinkButton title="Show in Hooks" onClick={() => navigate("hooks", { hookId: id })}>
              <code className="truncate">{shortCommand(command) || id}</code>
            </LinkButton>
          )}
          <span className="small muted">{sentence(why)}</span>
        </div>
      )}
    </Paged>
  );
}
