import { Circle, CircleCheck, CircleHelp, CircleX, type LucideIcon } from "lucide-react";
import { api, type workspace } from "@/api";
import { FileLocation } from "@/components/FileLocation";
import { FixButton, HookProblems } from "@/features/problems/HookProblems";
import { navigate } from "@/state/navigation";
import type { Hook } from "@/state/overview";
import { type Problem, useDiagnosis } from "@/state/problems";
import { useProjectQuery } from "@/state/queries";
import { errorMessage, LinkButton, Loading, Notice, Section, sentence, type Tone } from "@/ui";
import styles from "./Ladder.module.css";

const states: Record<string, { label: string; tone: Tone; icon: LucideIcon }> = {
  passed: { label: "Yes", tone: "success", icon: CircleCheck },
  failed: { label: "No", tone: "danger", icon: CircleX },
  unknown: { label: "Not known", tone: "neutral", icon: CircleHelp },
};
const notReached = { label: "Not reached", tone: "neutral", icon: Circle };

const ways: Record<string, { label: string; go: (hook: Hook, cause?: Problem) => void }> = {
  problems: {
    label: "Show in Problems",
    go: ({ source }, cause) => navigate("problems", cause ? { problemId: cause.id } : { file: source }),
  },
  sources: { label: "Open Sources", go: () => navigate("sources") },
  test: { label: "Open Test", go: ({ id }) => navigate("test", { hookId: id }) },
  live: { label: "Open Live", go: () => navigate("live") },
};

/** The ladder, and then the problems that it has not told already. */
export function HookDiagnosis({ hook }: { hook: Hook }) {
  const { data, error } = useProjectQuery(["ladder", hook.id], () => api.Ladder(hook.id));
  const problems = useDiagnosis().data?.problems.filter(({ hooks }) => hooks.includes(hook.id)) ?? [];
  const failed = data?.steps.find(({ state }) => state === "failed");
  const cause = failed && problems.find(({ message }) => message.includes(failed.detail));
  return (
    <>
      <Section
        title={failed || hook.status !== "active" ? "Why not?" : "Does it work?"}
        hint={data && `The evidence is for Devin ${data.devin_version}.`}
      >
        {error && <Notice tone="danger">{errorMessage(error)}</Notice>}
        {!data && !error && <Loading />}
        <ol className={styles.ladder}>
          {data?.steps.map((step) => (
            <Rung key={step.title} step={step} hook={hook} cause={step === failed ? cause : undefined} />
          ))}
        </ol>
      </Section>
      {(data || error) && <HookProblems problems={problems.filter((problem) => problem !== cause)} />}
    </>
  );
}

function Rung({ step, hook, cause }: { step: workspace.Step; hook: Hook; cause: Problem | undefined }) {
  const { label, tone, icon: Icon } = states[step.state] ?? notReached;
  const way = ways[step.next];
  return (
    <li className={styles.rung} data-tone={tone} data-state={step.state}>
      <Icon />
      <div className="grow">
        <div className={styles.head}>
          <h3>{step.title}</h3>
          <span className={styles.answer}>{label}</span>
          {step.file && (
            <span className={styles.source}>
              {step.evidence} ·{" "}
              <FileLocation path={step.file} name={step.name.slice(step.name.lastIndexOf("/") + 1)} line={step.line} />
            </span>
          )}
        </div>
        {step.detail && <p className="small muted">{sentence(cause?.message ?? step.detail)}</p>}
        {step.remedy && (
          <p className="small">
            {step.remedy} {way && <LinkButton onClick={() => way.go(hook, cause)}>{way.label}</LinkButton>}
          </p>
        )}
        {cause?.fix && (
          <div className={styles.fix}>
            <FixButton problem={cause} />
          </div>
        )}
      </div>
    </li>
  );
}
