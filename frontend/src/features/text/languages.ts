import { closeBrackets } from "@codemirror/autocomplete";
import { indentOnInput, indentUnit, StreamLanguage, type StreamParser } from "@codemirror/language";
import { javascript, json } from "@codemirror/legacy-modes/mode/javascript";
import { python } from "@codemirror/legacy-modes/mode/python";
import { shell } from "@codemirror/legacy-modes/mode/shell";
import { lintGutter } from "@codemirror/lint";
import type { Extension } from "@codemirror/state";
import type { workspace } from "@/api";
import { schemaHelp } from "./schemaHelp";

// The strict JSON grammar takes a comment for an error. This one knows them, but calls a key a string too.
const jsonWithComments: typeof json = {
  ...json,
  token: (stream, state) => json.token(stream, state)?.replace("string property", "property") ?? null,
};

/** What the editor needs for this file: its language, its own indentation, and help from its schema. */
export function extensionsFor(file: workspace.TextFile): Extension {
  const indentation = /^(\t| +)\S/m.exec(file.text)?.[1] ?? "  ";
  const shared = [lintGutter(), indentOnInput(), indentUnit.of(indentation)];
  if (file.script) return [shared, StreamLanguage.define(scriptLanguage(file))];
  return [shared, StreamLanguage.define(jsonWithComments), closeBrackets(), schemaHelp(JSON.parse(file.schema))];
}

function scriptLanguage({ name, text }: workspace.TextFile): StreamParser<unknown> {
  if (/\.py$/.test(name) || /^#!.*python/.test(text)) return python;
  if (/\.[cm]?[jt]s$/.test(name) || /^#!.*(node|bun|deno)/.test(text)) return javascript;
  return shell;
}
