import { type ChangeEvent, useEffect, useRef } from "react";
import { EventField } from "@/components/EventField";
import { FileField } from "@/components/FileField";
import { ProblemList } from "@/components/ProblemList";
import { type Source, useVocabulary } from "@/state/overview";
import { Button, Checkbox, errorMessage, Field, Input, Notice, Row, Segmented, Stack, sentence, Textarea } from "@/ui";
import styles from "./editor.module.css";
import { MatcherField } from "./MatcherField";
import type { HookForm } from "./useHookForm";

const types = [
  { value: "command", label: "Command" },
  { value: "prompt", label: "Prompt" },
];

interface Props {
  form: HookForm;
  sources: readonly Source[];
  /** Until the user tries to save, a command that is still to be typed is no error. */
  attempted: boolean;
}

export function HookFields({ form, sources, attempted }: Props) {
  const { fields, outlook, update } = form;
  const check = form.check.data;
  const vocabulary = useVocabulary().data;
  const event = vocabulary?.events.find(({ name }) => name === fields.event);
  const errorAt = (name: string) => {
    const error = check?.errors.find(({ field }) => field === name);
    return error && sentence(error.message);
  };

  return (
    <Stack gap={4}>
      {form.check.error && <Notice tone="danger">{sentence(errorMessage(form.check.error))}</Notice>}
      <FileField
        sources={sources}
        value={form.file}
        error={outlook?.refusal && sentence(outlook.refusal)}
        onChange={form.setFile}
      />
      <EventField value={fields.event} error={errorAt("event")} onChange={(name) => update({ event: name })} />
      <MatcherField form={form} event={event} error={errorAt("matcher")} />
      <Stack gap={2}>
        <Row>
          <Segmented label="Type" value={fields.type} options={types} onChange={(type) => update({ type })} />
        </Row>
        {errorAt("type") && <Notice tone="danger">{errorAt("type")}</Notice>}
        <BodyField form={form} error={attempted || form.origin.id ? errorAt(fields.type) : undefined} />
      </Stack>
      {check && check.offers.length > 0 && (
        <Notice
          tone="info"
          action={
            <Button
              size="sm"
              onClick={() => update({ matcher: check.adapted.matcher, command: check.adapted.command })}
            >
              Use it
            </Button>
          }
        >
          <span className={styles.wrap}>In this file, {check.offers.join(" and ")} would work better.</span>
        </Notice>
      )}
      <ProblemList problems={outlook?.problems ?? []} />
      <Field label="Timeout" hint="Seconds. Then the hook is killed, and counts as failed." error={errorAt("timeout")}>
        <Input
          inputMode="decimal"
          placeholder="Devin's default"
          className={styles.timeout}
          value={fields.timeout}
          onChange={({ target }) => update({ timeout: target.value })}
        />
      </Field>
      <Checkbox
        label="Fail closed"
        hint={
          vocabulary?.fail_closed
            ? "Block when the hook crashes or times out. Without this, the action goes ahead."
            : "The Devin version that you chose ignores this."
        }
        checked={fields.fail_closed}
        onChange={(checked) => update({ fail_closed: checked })}
      />
    </Stack>
  );
}

function BodyField({ form, error }: { form: HookForm; error?: string }) {
  const { fields, update } = form;
  const box = useRef<HTMLTextAreaElement>(null);
  useEffect(() => box.current?.focus({ preventScroll: true }), []);

  // Only a command typed from its first character needs no approval: not a pasted one, nor one that was just amended.
  function onCommand({ target, nativeEvent }: ChangeEvent<HTMLTextAreaElement>) {
    const { inputType = "", data } = nativeEvent as InputEvent;
    if (/^(insertFrom(Paste|Drop|Yank)|history)/.test(inputType)) form.setTyped(false);
    else if (target.value === (data ?? "")) form.setTyped(true);
    update({ command: target.value });
  }

  if (fields.type === "prompt") {
    return (
      <Field label="Prompt" hint="A model reads this and the event, and approves or blocks." error={error}>
        <Textarea
          ref={box}
          data-body
          rows={4}
          value={fields.prompt}
          onChange={({ target }) => update({ prompt: target.value })}
        />
      </Field>
    );
  }
  return (
    <Field
      label="Command"
      hint="Runs under sh with the event as JSON on stdin. Exit 2 blocks, with stderr as the reason."
      error={error}
    >
      <Textarea
        ref={box}
        data-body
        mono
        rows={4}
        placeholder={'"$DEVIN_PROJECT_DIR/.devin/hooks/guard.sh"'}
        value={fields.command}
        onChange={onCommand}
      />
    </Field>
  );
}
