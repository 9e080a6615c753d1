import { Check, FlaskConical, Play, X } from "lucide-react";
import { api, type suite } from "@/api";
import { FileLocation } from "@/components/FileLocation";
import { RunNotes } from "@/components/run/RunNotes";
import { Stream } from "@/components/run/Stream";
import { OutcomeStatus } from "@/components/run/Verdict";
import { navigate } from "@/state/navigation";
import { shortCommand } from "@/state/overview";
import { useProjectQuery } from "@/state/queries";
import { Button, Card, CodeBlock, LinkButton, Notice, Page, Row, Section, Stack, Status, sentence, Table } from "@/ui";
import styles from "./suite.module.css";
import { fileOf } from "./TestList";

interface Props {
  test: suite.Listing;
  result?: suite.Result;
  onRun: () => void;
}

export function TestDetail({ test, result, onRun }: Props) {
  const event = useProjectQuery(["saved-tests", test.id], () => api.SavedEvent(test.id), {
    enabled: !test.problem,
  }).data;
  return (
    <Page label="Test">
      <Stack gap={1}>
        <Row>
          <h2 className={`grow ${styles.wrapped}`}>{test.name}</h2>
          <Button size="sm" icon={Play} disabled={Boolean(test.problem)} onClick={onRun}>
            Run this test
          </Button>
        </Row>
        <Row>
          <FileLocation path={test.file} name={fileOf(test)} line={test.line} />
        </Row>
      </Stack>
      {test.problem ? (
        <Notice tone="danger" title="This test cannot run, so it fails">
          {sentence(test.problem)}
        </Notice>
      ) : (
        result && <Outcome result={result} />
      )}
      {event && !test.problem && (
        <Section
          title="Event"
          actions={
            <Button size="sm" variant="ghost" icon={FlaskConical} onClick={() => navigate("test", { payload: event })}>
              Try it by hand
            </Button>
          }
        >
          <CodeBlock label="the event" text={event} />
        </Section>
      )}
    </Page>
  );
}

function Outcome({ result }: { result: suite.Result }) {
  return (
    <>
      <Table aria-label="Expected and actual" className={styles.checks}>
        <thead>
          <tr>
            <th>Check</th>
            <th>Expected</th>
            <th>Actual</th>
          </tr>
        </thead>
        <tbody>
          {result.checks.map(({ what, expected, actual, met }) => (
            <tr key={what + expected}>
              <td>
                <Status tone={met ? "success" : "danger"} icon={met ? Check : X}>
                  <span className="sr-only">{met ? "Met: " : "Not met: "}</span>
                  <span className="truncate">{what}</span>
                </Status>
              </td>
              <td>{expected}</td>
              <td className={met ? undefined : styles.bad}>{actual}</td>
            </tr>
          ))}
        </tbody>
      </Table>
      <Section title="Hooks" hint={result.hooks.length === 0 && "The event reached no hook."}>
        {result.hooks.map((run) => (
          <HookRun key={run.id} run={run} />
        ))}
        {result.missed.map((why) => (
          <p key={why} className="small muted">
            Left out {why}
          </p>
        ))}
      </Section>
    </>
  );
}

function HookRun({ run }: { run: suite.HookRun }) {
  return (
    <Card>
      <Stack gap={2}>
        <Row>
          <OutcomeStatus outcome={run.outcome} />
          <code className="grow truncate" title={run.command}>
            {shortCommand(run.command)}
          </code>
          {run.exit_code >= 0 && <span className="small faint">exit {run.exit_code}</span>}
          <LinkButton className="small" onClick={() => navigate("hooks", { hookId: run.id })}>
            Show hook
          </LinkButton>
        </Row>
        <RunNotes notes={run.notes} />
        <Stream name="stdout" text={run.stdout} />
        <Stream name="stderr" text={run.stderr} />
      </Stack>
    </Card>
  );
}
