import { useState } from "react";
import type { workspace } from "@/api";
import { TestPanel } from "@/components/run/TestPanel";
import { BacktestDraft } from "@/features/suite/BacktestDraft";
import { useOverview } from "@/state/overview";
import { Field, Notice, Row, Select } from "@/ui";

/** Runs a hook with the editor's text in place of its script. */
export function ScriptTest({ file, text, hookId }: { file: workspace.TextFile; text: string; hookId?: string }) {
  const [chosen, setChosen] = useState(hookId);
  const ids = new Set(file.hook_ids);
  const hooks = useOverview().data?.hooks.filter(({ id }) => ids.has(id)) ?? [];
  const hook = hooks.find(({ id }) => id === chosen) ?? hooks[0];
  if (!hook) return <Notice>No hook names this script, so there is nothing to test it with.</Notice>;
  const scripts = [{ path: file.path, text }];
  return (
    <>
      {hooks.length > 1 && (
        <Field label="Test it through">
          <Select
            value={hook.id}
            options={hooks.map(({ id, event, matcher }) => ({ value: id, label: `${event} ${matcher} (${id})` }))}
            onChange={setChosen}
          />
        </Field>
      )}
      <TestPanel event={hook.event} matcher={hook.matcher} hookId={hook.id} scripts={scripts} />
      <Row>
        <BacktestDraft hookId={hook.id} scripts={scripts} />
      </Row>
    </>
  );
}
