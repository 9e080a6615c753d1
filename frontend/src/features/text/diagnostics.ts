import { setDiagnostics } from "@codemirror/lint";
import type { Text } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import type { workspace } from "@/api";
import { sentence } from "@/ui";

/** The backend counts characters, and CodeMirror UTF-16 units. */
function offsetAt(doc: Text, line: number, column: number): number {
  const { from, text } = doc.line(Math.min(Math.max(line, 1), doc.lines));
  let units = 0;
  for (let passed = 1; passed < column && units < text.length; passed++)
    units += (text.codePointAt(units) ?? 0) > 0xffff ? 2 : 1;
  return from + units;
}

/** Underlines the problems found in `text`, unless the editor has moved on from it. */
export function showProblems(view: EditorView, text: string, problems: readonly workspace.Problem[]) {
  const { doc } = view.state;
  if (doc.toString() !== text) return;
  const diagnostics = problems.map(({ line, column, end_line, end_column, severity, message, rule }) => {
    const from = offsetAt(doc, line, column);
    return {
      from,
      to: Math.max(from, offsetAt(doc, end_line, end_column)),
      severity: severity === "error" || severity === "warning" ? severity : "info",
      message: sentence(message),
      source: rule,
    } as const;
  });
  view.dispatch(setDiagnostics(view.state, diagnostics));
}

export function goTo(view: EditorView, { line, column }: workspace.Problem) {
  view.dispatch({ selection: { anchor: offsetAt(view.state.doc, line, column) }, scrollIntoView: true });
  view.focus();
}
