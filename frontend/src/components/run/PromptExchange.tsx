import { Repeat, Settings } from "lucide-react";
import type { runner } from "@/api";
import { navigate } from "@/state/navigation";
import { Button, CodeBlock, plural, Row } from "@/ui";
import { Disclosure } from "./Disclosure";
import styles from "./run.module.css";
import { Stream } from "./Stream";
import { OutcomeStatus } from "./Verdict";

const repeatTimes = 5;

/** What the model was asked and what it answered; nothing for a command hook. */
export function PromptExchange({ run, onRepeat }: { run: runner.HookRun; onRepeat?: (times: number) => void }) {
  const { exchange, repeats } = run;
  if (run.type !== "prompt") return null;
  if (!exchange) {
    return (
      <Row>
        <Button size="sm" icon={Settings} onClick={() => navigate("settings", { section: "model" })}>
          Set a model
        </Button>
      </Row>
    );
  }
  return (
    <>
      {repeats.length > 0 ? <Answers run={run} /> : <Stream name="reason" text={run.reason} />}
      <Disclosure summary={`Request to ${exchange.url}, masked`}>
        <CodeBlock label="request" text={exchange.request} />
      </Disclosure>
      {exchange.status > 0 && (
        <Disclosure summary={`Raw reply, status ${exchange.status}`}>
          <CodeBlock label="raw reply" text={exchange.reply} />
        </Disclosure>
      )}
      {onRepeat && (
        <Row>
          <Button size="sm" icon={Repeat} onClick={() => onRepeat(repeatTimes)}>
            Ask {repeatTimes} times
          </Button>
          <span className="small faint">to see how stable the verdict is</span>
        </Row>
      )}
    </>
  );
}

function Answers({ run: { repeats, outcome } }: { run: runner.HookRun }) {
  const alike = repeats.filter((answer) => answer.outcome === outcome).length;
  return (
    <>
      <strong className="small">
        {alike} of {plural(repeats.length, "answer")} alike
      </strong>
      <ol aria-label="Answers" className={styles.answers}>
        {repeats.map((answer, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: answers repeat, and the list never changes.
          <li key={index}>
            <OutcomeStatus outcome={answer.outcome} />
            <span className="small muted">{answer.reason}</span>
          </li>
        ))}
      </ol>
    </>
  );
}
