import { Bell, BellOff, Pencil, SquareArrowOutUpRight, Wrench } from "lucide-react";
import { FileLocation, openInEditor } from "@/components/FileLocation";
import { HookStatus } from "@/components/HookStatus";
import { Severity } from "@/components/Severity";
import { useCommands } from "@/state/commands";
import { navigate } from "@/state/navigation";
import { hookSummary, useOverview } from "@/state/overview";
import { type Problem, useRule } from "@/state/problems";
import { Button, LinkButton, Menu, Notice, Page, plural, Row, Section, Stack, sentence } from "@/ui";
import { fix, silence, unsilence } from "./actions";
import { Excerpt } from "./Excerpt";
import styles from "./problems.module.css";

export function ProblemDetail({ problem, silenced }: { problem: Problem; silenced: boolean }) {
  const rule = useRule(problem.rule);
  const edit = () => navigate("text", { path: problem.file, line: problem.line });
  const group = "Problems";
  useCommands([
    { title: "Fix this problem", group, icon: Wrench, shortcut: "F", disabled: !problem.fix, run: () => fix(problem) },
    { title: "Edit here", group, icon: Pencil, shortcut: "E", run: edit },
    {
      title: "Open in my editor",
      group,
      icon: SquareArrowOutUpRight,
      shortcut: "O",
      run: () => openInEditor(problem.file, problem.line, problem.column),
    },
  ]);
  return (
    <>
      <div className={styles.bar}>
        <h2 className="truncate">{problem.rule}</h2>
        <Severity severity={problem.severity} />
        <span className="grow" />
        {silenced ? (
          <Button icon={Bell} onClick={() => unsilence(problem)}>
            Stop silencing
          </Button>
        ) : (
          <SilenceMenu problem={problem} />
        )}
      </div>
      <Page label="Problem details">
        <Stack gap={2}>
          <p className={styles.message}>{sentence(problem.message)}</p>
          <Excerpt problem={problem} />
          <Row wrap>
            <FileLocation path={problem.file} name={problem.name} line={problem.line} column={problem.column} />
            <span className="grow" />
            <Button size="sm" icon={Pencil} onClick={edit}>
              Edit here
            </Button>
          </Row>
        </Stack>
        {problem.fix && <FixOffer problem={problem} />}
        {rule && (
          <>
            <Section title="What happens">
              <p className="muted">{rule.explain}</p>
            </Section>
            <Section title="What to do">
              <p className="muted">{rule.remedy}</p>
            </Section>
          </>
        )}
        <ConcernedHooks ids={problem.hooks} />
      </Page>
    </>
  );
}

function FixOffer({ problem }: { problem: Problem }) {
  return (
    <Notice
      tone={problem.fixable ? "success" : "neutral"}
      icon={Wrench}
      title={problem.fix}
      action={
        <Button variant={problem.fixable ? "primary" : "default"} onClick={() => fix(problem)}>
          Fix
        </Button>
      }
    >
      {problem.fixable ? "A safe fix. You see the diff first." : "A suggestion: read the diff before you take it."}
    </Notice>
  );
}

function SilenceMenu({ problem: { rule, hooks } }: { problem: Problem }) {
  const items = [
    {
      label: hooks.length > 1 ? `For these ${hooks.length} hooks` : "For this hook",
      disabled: hooks.length === 0,
      onSelect: () => silence(rule, hooks),
    },
    { label: "For the whole project", onSelect: () => silence(rule) },
  ];
  return (
    <Menu items={items}>
      <Button icon={BellOff}>Silence</Button>
    </Menu>
  );
}

const maxHooks = 8;

function ConcernedHooks({ ids }: { ids: string[] }) {
  const shown = ids.slice(0, maxHooks);
  const hooks = useOverview().data?.hooks.filter(({ id }) => shown.includes(id)) ?? [];
  if (hooks.length === 0) return null;
  return (
    <Section title={ids.length === 1 ? "The hook" : plural(ids.length, "hook")}>
      {hooks.map((hook) => (
        <Row key={hook.id}>
          <LinkButton onClick={() => navigate("hooks", { hookId: hook.id })}>{hook.event}</LinkButton>
          <code className="grow truncate faint">{hookSummary(hook)}</code>
          <HookStatus status={hook.status} />
        </Row>
      ))}
      {ids.length > maxHooks && <p className="small faint">And {plural(ids.length - maxHooks, "other")}</p>}
    </Section>
  );
}
