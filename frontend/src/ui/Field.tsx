import { createContext, type ReactNode, use, useId } from "react";
import styles from "./controls.module.css";

interface ControlProps {
  id?: string;
  "aria-describedby"?: string;
  "aria-invalid"?: boolean;
}

const FieldContext = createContext<ControlProps>({});

/** The attributes that tie a control to the Field around it. */
export function useFieldControl(): ControlProps {
  return use(FieldContext);
}

interface Props {
  label: string;
  hint?: ReactNode;
  /** Takes the hint's place and marks the control invalid. */
  error?: ReactNode;
  children: ReactNode;
}

/** Labels the one Input, Textarea or Select inside it. */
export function Field({ label, hint, error, children }: Props) {
  const id = useId();
  const note = error || hint;
  const noteId = note ? `${id}-note` : undefined;
  return (
    <div className={styles.field}>
      <label htmlFor={id} className={styles.label}>
        {label}
      </label>
      <FieldContext value={{ id, "aria-describedby": noteId, "aria-invalid": Boolean(error) }}>{children}</FieldContext>
      {note && (
        <div id={noteId} className={error ? styles.error : styles.hint} role={error ? "alert" : undefined}>
          {note}
        </div>
      )}
    </div>
  );
}
