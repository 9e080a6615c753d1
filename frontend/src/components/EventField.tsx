import type { ReactNode } from "react";
import { useVocabulary } from "@/state/overview";
import { Field, Select } from "@/ui";

interface Props {
  value: string;
  /** Names a first option, with an empty value. */
  none?: string;
  error?: ReactNode;
  onChange: (event: string) => void;
}

/** Chooses an event, and says when it fires and what a block does there. */
export function EventField({ value, none, error, onChange }: Props) {
  const events = useVocabulary().data?.events ?? [];
  const chosen = events.find(({ name }) => name === value);
  const options = events.map(({ name }) => ({ value: name, label: name }));
  if (value && !chosen) options.push({ value, label: `${value} (not fired by Devin)` });
  if (none) options.unshift({ value: "", label: none });
  const hint =
    chosen && `Fires ${chosen.fires}. ${chosen.block ? `If it blocks, ${chosen.block}.` : "It cannot block."}`;
  return (
    <Field label="Event" hint={hint} error={error}>
      <Select value={value} options={options} onChange={onChange} />
    </Field>
  );
}
