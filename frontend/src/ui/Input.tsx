import { ChevronDown, Search } from "lucide-react";
import type { ComponentProps } from "react";
import styles from "./controls.module.css";
import { cx } from "./cx";
import { useFieldControl } from "./Field";

// What people type here is commands and patterns, which no spell checker or smart quote may touch.
const verbatim = { spellCheck: false, autoComplete: "off", autoCorrect: "off", autoCapitalize: "off" };

export function Input({ mono, className, ...rest }: ComponentProps<"input"> & { mono?: boolean }) {
  const classes = cx(styles.control, mono && styles.mono, className);
  return <input className={classes} {...verbatim} {...useFieldControl()} {...rest} />;
}

export function Textarea({ mono, className, ...rest }: ComponentProps<"textarea"> & { mono?: boolean }) {
  const classes = cx(styles.control, styles.textarea, mono && styles.mono, className);
  return <textarea rows={3} className={classes} {...verbatim} {...useFieldControl()} {...rest} />;
}

interface SearchProps extends Omit<ComponentProps<"input">, "onChange"> {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

/** A view's search box. The Find shortcut focuses it, and Escape clears it. */
export function SearchInput({ label, value, onChange, onKeyDown, className, ...rest }: SearchProps) {
  return (
    <div className={cx(styles.search, className)}>
      <Search />
      <Input
        type="search"
        aria-label={label}
        placeholder={label}
        value={value}
        onChange={(event) => onChange(event.target.value)}
        onKeyDown={(event) => (event.key === "Escape" && value ? onChange("") : onKeyDown?.(event))}
        {...rest}
      />
    </div>
  );
}

export interface Option<T extends string> {
  value: T;
  label: string;
  disabled?: boolean;
}

interface SelectProps<T extends string> extends Omit<ComponentProps<"select">, "onChange"> {
  value: T;
  options: readonly Option<T>[];
  onChange: (value: T) => void;
}

/** The system's own drop-down. Outside a Field it needs an `aria-label`. */
export function Select<T extends string>({ options, onChange, className, ...rest }: SelectProps<T>) {
  return (
    <div className={cx(styles.select, className)}>
      <select
        className={styles.control}
        onChange={(event) => onChange(event.target.value as T)}
        {...useFieldControl()}
        {...rest}
      >
        {options.map(({ value, label, disabled }) => (
          <option key={value} value={value} disabled={disabled}>
            {label}
          </option>
        ))}
      </select>
      <ChevronDown />
    </div>
  );
}
