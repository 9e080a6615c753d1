import { keepPreviousData, useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { api, type workspace } from "@/api";
import { useProjectQuery } from "@/state/queries";
import { Button, ErrorState, errorMessage, Field, Input, Loading, Row, Stack, sentence, Textarea, toast } from "@/ui";
import { refreshRecording, useRecordingStatus } from "./actions";
import { type ChoiceProps, ChoiceSummary, ContentsChoice, ExclusionChoice, ScopeChoice } from "./Choices";
import styles from "./recording.module.css";

/** Saved with a button, since a half-typed number of days would erase history. */
export function RecordingSettings() {
  const { data: status, error, refetch } = useRecordingStatus();
  const [draft, setDraft] = useState<workspace.RecordingChoices>();
  const save = useMutation({
    mutationFn: (choices: workspace.RecordingChoices) => api.SaveRecordingChoices(choices).then(refreshRecording),
    onSuccess: () => {
      setDraft(undefined);
      toast.success("Saved the recording settings", { detail: "They hold from the next event on." });
    },
    onError: (failure) => toast.error(failure),
  });
  if (error) return <ErrorState error={error} onRetry={refetch} />;
  if (!status) return <Loading />;

  const choices = draft ?? status.choices;
  const control = { choices, onChange: setDraft };
  return (
    <Stack gap={4}>
      <div className={styles.columns}>
        <Stack>
          <ScopeChoice status={status} {...control} />
          <ContentsChoice {...control} />
        </Stack>
        <ExclusionChoice {...control} />
        <Limit label="Days to keep" name="days" {...control} />
        <Limit label="Largest history, in MiB" name="mb" {...control} />
        <MaskPatterns {...control} />
      </div>
      <ChoiceSummary choices={choices} />
      <Row>
        <Button variant="primary" disabled={!draft} busy={save.isPending} onClick={() => save.mutate(choices)}>
          Save recording settings
        </Button>
        {draft && <Button onClick={() => setDraft(undefined)}>Discard</Button>}
      </Row>
    </Stack>
  );
}

function Limit({ label, name, choices, onChange }: ChoiceProps & { label: string; name: "days" | "mb" }) {
  return (
    <Field label={label}>
      <Input
        inputMode="numeric"
        maxLength={7}
        value={choices[name] || ""}
        onChange={(event) => onChange({ ...choices, [name]: Number(event.target.value.replace(/\D/g, "")) })}
      />
    </Field>
  );
}

function MaskPatterns({ choices, onChange }: ChoiceProps) {
  const [sample, setSample] = useState("");
  const patterns = choices.mask_patterns;
  const masked = useProjectQuery(["mask", patterns, sample], () => api.TryMask(patterns, sample), {
    placeholderData: keepPreviousData,
  });
  return (
    <>
      <Field
        label="Mask patterns"
        hint="One regular expression a line, beside the built-in rules."
        error={masked.error && sentence(errorMessage(masked.error))}
      >
        <Textarea
          mono
          rows={2}
          placeholder="acme-[0-9a-f]{32}"
          value={patterns.join("\n")}
          onChange={(event) => onChange({ ...choices, mask_patterns: event.target.value.split("\n") })}
        />
      </Field>
      <Field
        label="Try a text"
        hint={sample && masked.data ? <output>Recorded as: {masked.data}</output> : "See what would be recorded of it."}
      >
        <Textarea mono rows={2} value={sample} onChange={(event) => setSample(event.target.value)} />
      </Field>
    </>
  );
}
