import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const colours = HighlightStyle.define([
  { tag: [tags.propertyName, tags.definition(tags.variableName)], color: "var(--code-key)" },
  { tag: [tags.string, tags.special(tags.string)], color: "var(--code-string)" },
  { tag: [tags.number, tags.bool, tags.null, tags.atom, tags.attributeName], color: "var(--code-number)" },
  { tag: [tags.keyword, tags.standard(tags.variableName)], color: "var(--code-keyword)" },
  { tag: [tags.comment, tags.meta, tags.punctuation], color: "var(--text-faint)" },
]);

const control = {
  border: "1px solid var(--border-strong)",
  borderRadius: "var(--radius-sm)",
  fontSize: "var(--text-sm)",
};

const frame = EditorView.theme({
  "&": { fontSize: "var(--text-sm)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--font-mono)", lineHeight: "1.6", overflow: "auto" },
  ".cm-content": { padding: "6px 0", caretColor: "var(--text)" },
  ".cm-line": { padding: "0 var(--space-2)" },
  ".cm-placeholder": { color: "var(--text-faint)" },
  ".cm-gutters": { border: "none", background: "var(--surface)", color: "var(--text-faint)" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "36px" },
  ".cm-activeLine, .cm-activeLineGutter": { background: "none" },
  "&.cm-focused .cm-activeLine, &.cm-focused .cm-activeLineGutter": { background: "var(--surface-hover)" },
  "&.cm-focused .cm-matchingBracket": { background: "var(--surface-pressed)" },
  ".cm-searchMatch": { background: "var(--warning-soft)" },
  ".cm-panels": { background: "var(--surface-sunken)", color: "var(--text)" },
  ".cm-panels-top": { borderColor: "var(--border)" },
  ".cm-textfield": { ...control, background: "var(--surface)" },
  ".cm-button": { ...control, background: "var(--surface-raised)" },
  ".cm-tooltip": {
    maxWidth: "440px",
    border: "none",
    borderRadius: "var(--radius)",
    background: "var(--surface-raised)",
    boxShadow: "var(--shadow-floating)",
  },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": { fontFamily: "var(--font-mono)", padding: "var(--space-1)" },
  ".cm-tooltip-autocomplete ul li[aria-selected]": { background: "var(--surface-selected)", color: "var(--text)" },
  ".cm-diagnostic": { padding: "6px var(--space-2)" },
});

/** The editor in the window's tokens, so that it follows light and dark without being told. */
export const theme = [frame, syntaxHighlighting(colours)];
