import { SquareArrowOutUpRight } from "lucide-react";
import { FileLocation, openInEditor } from "@/components/FileLocation";
import { HookStatus } from "@/components/HookStatus";
import { scopes } from "@/components/scopes";
import { HookActions } from "@/features/arrange/HookActions";
import { HookTrace } from "@/features/recording/HookTrace";
import { HookFiles } from "@/features/text/HookFiles";
import { useCommands } from "@/state/commands";
import { type Hook, hookBody, useOverview, useSourceName, useVocabulary } from "@/state/overview";
import { CodeBlock, Fact, FactList, Page, plural, Row, Section, sentence } from "@/ui";
import { HookDiagnosis } from "./HookDiagnosis";
import styles from "./hooks.module.css";

/** The pane beside the list: one hook in full, or a summary of several, with what can be done to them. */
export default function Detail({ hooks }: { hooks: readonly Hook[] }) {
  const only = hooks.length === 1 ? hooks[0] : undefined;
  return (
    <>
      <div className={styles.detailBar}>
        <h2 className="truncate">{only?.event ?? `${plural(hooks.length, "hook")} selected`}</h2>
        {only && <HookStatus status={only.status} />}
        <div className={styles.detailActions}>
          <HookActions hooks={hooks} />
        </div>
      </div>
      {only ? <HookDetail key={only.id} hook={only} /> : <Summary hooks={hooks} />}
    </>
  );
}

function HookDetail({ hook }: { hook: Hook }) {
  const body = hook.type === "prompt" ? "Prompt" : "Command";
  const fileName = useSourceName(hook.source);
  useCommands([
    {
      title: "Open in my editor",
      group: "Hooks",
      icon: SquareArrowOutUpRight,
      shortcut: "O",
      run: () => openInEditor(hook.source, hook.line, hook.column),
    },
  ]);
  return (
    <Page label="Hook details">
      <Section title={body} actions={<FileLocation path={hook.source} name={fileName} line={hook.line} />}>
        {hookBody(hook) ? (
          <CodeBlock label={body.toLowerCase()} text={hookBody(hook)} />
        ) : (
          <p className="muted">It has none.</p>
        )}
        <HookFiles hook={hook} />
      </Section>
      <HookDiagnosis hook={hook} />
      <HookFacts hook={hook} />
      <HookTrace hook={hook} />
    </Page>
  );
}

function HookFacts({ hook }: { hook: Hook }) {
  const source = useOverview().data?.sources.find(({ path }) => path === hook.source);
  const event = useVocabulary().data?.events.find(({ name }) => name === hook.event);
  return (
    <FactList>
      <Fact name="Who gets it">
        {scopes[hook.scope]?.audience}
        {source?.claude && "; Claude Code reads it too"}
      </Fact>
      {event && <Fact name="Fires">{sentence(event.fires)}</Fact>}
      {(hook.matcher || event?.subject === "tool") && (
        <Fact name="Matcher">{hook.matcher ? <code>{hook.matcher}</code> : "Every tool"}</Fact>
      )}
      {event && (
        <Fact name="If it blocks">{sentence(event.block || "nothing happens: this event cannot be blocked")}</Fact>
      )}
      <Fact name="Timeout">{hook.timeout > 0 ? `${hook.timeout} s` : "Not set"}</Fact>
      {hook.fail_closed && <Fact name="Fails closed">An error or a timeout blocks too</Fact>}
      {hook.other.map(({ key, value }) => (
        <Fact key={key} name={key}>
          <code>{value}</code>
        </Fact>
      ))}
      <Fact name="Id">
        <code>{hook.id}</code>
      </Fact>
    </FactList>
  );
}

function Summary({ hooks }: { hooks: readonly Hook[] }) {
  return (
    <Page label="Selected hooks">
      <Section title="By status" hint="Hold Shift to select a range, and Ctrl or Command to add or drop one.">
        {[...Map.groupBy(hooks, ({ status }) => status)].map(([status, members]) => (
          <Row key={status}>
            <HookStatus status={status} />
            <span className="small muted">{plural(members.length, "hook")}</span>
          </Row>
        ))}
      </Section>
    </Page>
  );
}
