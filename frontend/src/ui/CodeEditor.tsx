import type { Extension } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import styles from "./CodeEditor.module.css";
import { cx } from "./cx";
import { lazy } from "./lazy";

const CodeMirror = lazy(() => import("./editor/CodeMirror"));

export interface CodeEditorProps {
  label: string;
  /** The text, with LF line ends: CodeMirror turns any other kind into them. */
  value: string;
  onChange?: (value: string) => void;
  language?: "json" | "shell" | "text";
  readOnly?: boolean;
  placeholder?: string;
  lineNumbers?: boolean;
  /** Puts the cursor on this line, counted from 1, and scrolls to it. */
  line?: number;
  autoFocus?: boolean;
  invalid?: boolean;
  /** Fills its flex column, without a frame. Otherwise it is a form control that grows with its text. */
  fill?: boolean;
  /** Linting, completion and the like. Keep the value stable: a new one reconfigures the editor. */
  extensions?: Extension;
  onReady?: (view: EditorView) => void;
}

/** CodeMirror, loaded on first use. Tab leaves it, and Mod+Enter and Mod+S are left to `useCommands`. */
export function CodeEditor(props: CodeEditorProps) {
  return (
    <div className={cx(styles.editor, props.fill ? styles.fill : styles.framed, props.invalid && styles.invalid)}>
      <CodeMirror {...props} />
    </div>
  );
}
