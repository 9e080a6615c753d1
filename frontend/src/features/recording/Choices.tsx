import { keepPreviousData } from "@tanstack/react-query";
import { api, type workspace } from "@/api";
import { useProjectQuery } from "@/state/queries";
import { Checkbox, errorMessage, Field, Notice, RadioGroup, sentence, Textarea } from "@/ui";

export interface ChoiceProps {
  choices: workspace.RecordingChoices;
  onChange: (choices: workspace.RecordingChoices) => void;
}

interface ScopeProps extends ChoiceProps {
  status: workspace.RecordingStatus;
}

/** From which projects to record. */
export function ScopeChoice({ status, choices, onChange }: ScopeProps) {
  const scopes = { all: [], here: [status.project], saved: status.choices.only };
  const scopeOf = (only: string[]) =>
    only.length === 0 ? "all" : only.length === 1 && only[0] === status.project ? "here" : "saved";
  return (
    <RadioGroup<keyof typeof scopes>
      label="Record"
      value={scopeOf(choices.only)}
      onChange={(scope) => onChange({ ...choices, only: scopes[scope] })}
      options={[
        { value: "all", label: "Every project" },
        { value: "here", label: "This project only" },
        ...(scopeOf(scopes.saved) === "saved"
          ? [{ value: "saved" as const, label: "As chosen elsewhere", hint: scopes.saved.join(", ") }]
          : []),
      ]}
    />
  );
}

export function ExclusionChoice({ choices, onChange }: ChoiceProps) {
  return (
    <Field label="Never record in these folders" hint="One a line. Projects inside them count too.">
      <Textarea
        mono
        rows={2}
        placeholder="~/clients"
        value={choices.exclude.join("\n")}
        onChange={(event) => onChange({ ...choices, exclude: event.target.value.split("\n") })}
      />
    </Field>
  );
}

export function ContentsChoice({ choices, onChange }: ChoiceProps) {
  return (
    <Checkbox
      label="Leave out prompts and file contents"
      checked={choices.minimal}
      onChange={(minimal) => onChange({ ...choices, minimal })}
    />
  );
}

/** What the choices mean, in the backend's words, or why they cannot be saved. */
export function ChoiceSummary({ choices }: Pick<ChoiceProps, "choices">) {
  const { data, error } = useProjectQuery(["recording-summary", choices], () => api.DescribeRecording(choices), {
    placeholderData: keepPreviousData,
  });
  if (error) return <Notice tone="danger">{sentence(errorMessage(error))}</Notice>;
  if (!data) return null;
  return (
    <Notice tone="info">
      {data.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </Notice>
  );
}
