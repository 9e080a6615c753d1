import { closeBrackets } from "@codemirror/autocomplete";
import { indentOnInput, indentUnit, StreamLanguage, type StreamParser } from "@codemirror/language";
import { javascript, json } from "@codemirror/legacy-modes/mode/javascript";
import { python } from "@codemirror/legacy-modes/mode/python";
import { shell } from "@codemirror/legacy-modes/mode/shell";
import { lintGutter } from "@codemirror/lint";
import type { Extension } from "@codemirror/state";
import type { workspace } from "@/api";
import { schemaHelp } from "./schemaHelp";

/** What the editor needs for this file: its language, its own indentation, and help from its schema. */
export function extensionsFor(file: workspace.TextFile): Extension {
  const indentation = /^(\t| +)\S/m.exec(file.text)?.[1] ?? "  ";
  const shared = [lintGutter(), indentOnInput(), indentUnit.of(indentation)];
  if (file.script) return [shared, StreamLanguage.define(scriptLanguage(file))];
  // Unlike the strict JSON grammar, this one knows comments.
  return [shared, StreamLanguage.define(json), closeBrackets(), schemaHelp(JSON.parse(file.schema))];
}

function scriptLanguage({ name, text }: workspace.TextFile): StreamParser<unknown> {
  if (/\.py$/.test(name) || /^#!.*python/.test(text)) return python;
  if (/\.[cm]?[jt]s$/.test(name) || /^#!.*(node|bun|deno)/.test(text)) return javascript;
  return shell;
}
