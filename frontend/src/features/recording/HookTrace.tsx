import { Activity, Timer, TimerOff } from "lucide-react";
import { api } from "@/api";
import { useCommands } from "@/state/commands";
import { navigate } from "@/state/navigation";
import type { Hook } from "@/state/overview";
import { useProjectQuery } from "@/state/queries";
import { Button, Row, Section, sentence } from "@/ui";
import { trace, untrace } from "./actions";
import { TapRemedy } from "./TapRemedy";

/** The part of a hook's detail that turns the recording of its runs on and off. */
export function HookTrace({ hook }: { hook: Hook }) {
  const { data: whyNot } = useProjectQuery(["traceable", hook.id], () => api.WhyNotTraceable(hook.id));
  const disabled = !hook.traced && Boolean(whyNot);
  const [verb, icon, toggle] = hook.traced ? ["Untrace", TimerOff, untrace] : ["Trace", Timer, trace];
  useCommands([{ title: `${verb} this hook`, group: "Hooks", icon, disabled, run: () => toggle([hook.id]) }]);

  const state = hook.traced
    ? "Traced: each real run is recorded, with its answer and its time."
    : "Trace it to record what it answers in real sessions, and how long it takes.";
  return (
    <Section title="Real runs" hint={disabled && whyNot ? `${sentence(whyNot)}.` : state}>
      <Row>
        <Button size="sm" icon={icon} disabled={disabled} onClick={() => toggle([hook.id])}>
          {verb}
        </Button>
        {hook.traced && (
          <Button size="sm" icon={Activity} onClick={() => navigate("live", { hookId: hook.id })}>
            Show its runs
          </Button>
        )}
      </Row>
      {hook.traced && <TapRemedy />}
    </Section>
  );
}
