import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { json } from "@codemirror/lang-json";
import { bracketMatching, indentOnInput, StreamLanguage } from "@codemirror/language";
import { shell } from "@codemirror/legacy-modes/mode/shell";
import { search, searchKeymap } from "@codemirror/search";
import { Annotation, Compartment, EditorState, type Extension } from "@codemirror/state";
import * as cm from "@codemirror/view";
import { useEffect, useEffectEvent, useMemo, useRef, useState } from "react";
import type { CodeEditorProps } from "../CodeEditor";
import { theme } from "./theme";

const languages: Record<NonNullable<CodeEditorProps["language"]>, Extension> = {
  json: [json(), closeBrackets(), indentOnInput()],
  shell: StreamLanguage.define(shell),
  text: [],
};

// The window's own shortcuts win over the editor's.
const reserved = new Set(["Mod-Enter", "Mod-/"]);
const keys = [...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, ...searchKeymap].filter(
  ({ key }) => !reserved.has(key ?? ""),
);

const options = new Compartment();
const fromProps = Annotation.define<true>();

export default function CodeMirror(props: CodeEditorProps) {
  const { label, value, language = "text", readOnly = false, placeholder, line, extensions, fill } = props;
  const { lineNumbers = fill } = props;
  const host = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<cm.EditorView>();

  const chosen = useMemo(
    (): Extension => [
      languages[language],
      EditorState.readOnly.of(readOnly),
      cm.EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      lineNumbers ? [cm.lineNumbers(), cm.highlightActiveLine(), cm.highlightActiveLineGutter()] : [],
      placeholder ? cm.placeholder(placeholder) : [],
      extensions ?? [],
    ],
    [language, readOnly, label, lineNumbers, placeholder, extensions],
  );

  const onUpdate = useEffectEvent(({ docChanged, transactions, state }: cm.ViewUpdate) => {
    if (docChanged && !transactions.some((change) => change.annotation(fromProps)))
      props.onChange?.(state.doc.toString());
  });

  const create = useEffectEvent(() => {
    const created = new cm.EditorView({
      parent: host.current ?? undefined,
      doc: value,
      extensions: [
        options.of(chosen),
        history(),
        bracketMatching(),
        search({ top: true }),
        cm.highlightSpecialChars(),
        cm.keymap.of(keys),
        cm.EditorView.lineWrapping,
        cm.EditorView.updateListener.of((update) => onUpdate(update)),
        theme,
      ],
    });
    if (props.autoFocus) created.focus();
    props.onReady?.(created);
    return created;
  });

  useEffect(() => {
    const created = create();
    setView(created);
    return () => created.destroy();
  }, []);

  useEffect(() => {
    if (view && options.get(view.state) !== chosen) view.dispatch({ effects: options.reconfigure(chosen) });
  }, [view, chosen]);

  useEffect(() => {
    if (!view || view.state.doc.toString() === value) return;
    view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: value }, annotations: fromProps.of(true) });
  }, [view, value]);

  useEffect(() => {
    if (!view || !line) return;
    const { from } = view.state.doc.line(Math.min(line, view.state.doc.lines));
    view.dispatch({ selection: { anchor: from }, effects: cm.EditorView.scrollIntoView(from, { y: "center" }) });
  }, [view, line]);

  return <div ref={host} />;
}
