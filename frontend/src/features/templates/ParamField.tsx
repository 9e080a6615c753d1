import type { ChangeEvent } from "react";
import type { template } from "@/api";
import { Field, Input, Select, Textarea } from "@/ui";

interface Props {
  param: template.Param;
  value: string;
  error: string;
  onChange: (value: string) => void;
}

export function ParamField({ param, error, ...control }: Props) {
  return (
    <Field label={param.optional ? `${param.label} (optional)` : param.label} hint={param.help} error={error}>
      <Control param={param} {...control} />
    </Field>
  );
}

function Control({ param, value, onChange }: Omit<Props, "error">) {
  const onInput = ({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => onChange(target.value);
  switch (param.kind) {
    case "choice":
      return (
        <Select
          value={value}
          options={param.choices.map((each) => ({ value: each, label: each }))}
          onChange={onChange}
        />
      );
    case "text":
      return <Textarea value={value} onChange={onInput} />;
    default:
      return <Input mono value={value} onChange={onInput} />;
  }
}
