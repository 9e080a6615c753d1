import type { LucideIcon } from "lucide-react";
import { type ReactNode, useId } from "react";
import styles from "./controls.module.css";
import { cx } from "./cx";
import type { Option } from "./Input";

interface ToggleProps {
  label: ReactNode;
  hint?: ReactNode;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
}

export function Checkbox(props: ToggleProps) {
  return <Choice type="checkbox" {...props} />;
}

/** A setting that takes effect at once. */
export function Switch(props: ToggleProps) {
  return <Choice type="checkbox" isSwitch {...props} />;
}

interface ChoiceProps extends ToggleProps {
  type: "checkbox" | "radio";
  name?: string;
  isSwitch?: boolean;
}

function Choice({ label, hint, isSwitch, onChange, ...input }: ChoiceProps) {
  const id = useId();
  return (
    <div className={styles.choice}>
      <input
        id={id}
        role={isSwitch ? "switch" : undefined}
        className={isSwitch ? styles.switch : styles.tick}
        aria-describedby={hint ? `${id}-hint` : undefined}
        onChange={(event) => onChange(event.target.checked)}
        {...input}
      />
      <label htmlFor={id}>{label}</label>
      {hint && (
        <div id={`${id}-hint`} className={styles.hint}>
          {hint}
        </div>
      )}
    </div>
  );
}

interface GroupProps<T extends string, Extra> {
  label: string;
  value: T;
  options: readonly (Option<T> & Extra)[];
  onChange: (value: T) => void;
}

/** One of a few options that each need a sentence. */
export function RadioGroup<T extends string>({ label, value, options, onChange }: GroupProps<T, { hint?: ReactNode }>) {
  const name = useId();
  return (
    <fieldset className={styles.radios}>
      <legend className={styles.label}>{label}</legend>
      {options.map((option) => (
        <Choice
          key={option.value}
          type="radio"
          name={name}
          label={option.label}
          hint={option.hint}
          disabled={option.disabled}
          checked={option.value === value}
          onChange={() => onChange(option.value)}
        />
      ))}
    </fieldset>
  );
}

/** One of a few one-word options, side by side. */
export function Segmented<T extends string>({ label, value, options, onChange }: GroupProps<T, { icon?: LucideIcon }>) {
  const name = useId();
  return (
    <div role="radiogroup" aria-label={label} className={styles.segmented}>
      {options.map(({ icon: Icon, ...option }) => (
        <label key={option.value} className={cx(styles.segment, option.value === value && styles.chosen)}>
          <input
            type="radio"
            name={name}
            disabled={option.disabled}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          {Icon && <Icon />}
          {option.label}
        </label>
      ))}
    </div>
  );
}
