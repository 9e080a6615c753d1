import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { errorMessage, Field, Input } from "@/ui";

interface Props {
  label: string;
  hint: ReactNode;
  placeholder?: string;
  value: string;
  onSave: (value: string) => Promise<unknown>;
}

/** A line of text that is saved on Enter, or when the focus leaves it. */
export function TextSetting({ label, hint, placeholder, value, onSave }: Props) {
  const [typed, setTyped] = useState<string>();
  const { mutate, error, reset } = useMutation({
    mutationFn: (text: string) => onSave(text),
    onSuccess: () => setTyped(undefined),
  });
  const save = () => typed !== undefined && mutate(typed.trim());
  return (
    <Field label={label} hint={hint} error={error && errorMessage(error)}>
      <Input
        mono
        placeholder={placeholder}
        value={typed ?? value}
        onChange={(event) => {
          reset();
          setTyped(event.target.value);
        }}
        onBlur={save}
        onKeyDown={({ key }) => key === "Enter" && save()}
      />
    </Field>
  );
}
