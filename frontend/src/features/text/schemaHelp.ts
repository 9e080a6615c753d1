import { autocompletion, type Completion, type CompletionSource, snippet } from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import { type HoverTooltipSource, hoverTooltip } from "@codemirror/view";
import { type Cursor, cursorAt, unquote } from "./cursor";
import styles from "./text.module.css";

/** The part of JSON Schema that the backend writes. */
interface Schema {
  $ref?: string;
  description?: string;
  type?: string[];
  enum?: string[];
  examples?: string[];
  items?: Schema;
  required?: string[];
  properties?: Record<string, Schema>;
  anyOf?: Schema[];
  definitions?: Record<string, Schema>;
}

/** Completion and hover help. All that they know of hooks comes from the schema. */
export function schemaHelp(root: Schema): Extension {
  const guide = new Guide(root);
  return [autocompletion({ override: [completions(guide)], icons: false }), hoverTooltip(explanations(guide))];
}

// An empty field of a snippet, which Tab jumps to.
const field = "#{}";

class Guide {
  constructor(private readonly root: Schema) {}

  at(path: Cursor["path"]): Schema | undefined {
    return path.reduce<Schema | undefined>((schema, key) => this.child(schema, key), this.root);
  }

  private child(parent: Schema | undefined, key: string | null): Schema | undefined {
    const child = key === null ? parent?.items : parent?.properties?.[key];
    return child?.$ref ? this.root.definitions?.[child.$ref.replace("#/definitions/", "")] : child;
  }

  /** A snippet for the least value that fits the schema, with room for what has examples. */
  skeleton(schema: Schema | undefined): string {
    const block = (lines: string[]) => `\n\t${lines.join(",\n").replaceAll("\n", "\n\t")}\n`;
    switch (schema?.type?.[0]) {
      case "array":
        return `[${block([this.skeleton(this.child(schema, null))])}]`;
      case "object": {
        const { properties = {}, required = [], anyOf } = schema;
        const keys = Object.keys(properties).filter((key) => properties[key]?.examples);
        keys.push(...required, ...(anyOf?.[0]?.required ?? []));
        const members = keys.map((key) => `"${key}": ${this.skeleton(this.child(schema, key))}`);
        return `{${block(members.length > 0 ? members : [field])}}`;
      }
      case "string":
        return `"${schema.enum?.[0] ?? field}"`;
      default:
        return field;
    }
  }
}

interface Offer {
  label: string;
  info?: string;
  template: string;
}

function offersAt(guide: Guide, { path, expects, key, siblings, next }: Cursor): Offer[] {
  const comma = next === '"' || next === "{" ? "," : "";
  if (expects === "key") {
    return Object.entries(guide.at(path)?.properties ?? {})
      .filter(([name]) => !siblings.has(name))
      .map(([name, schema]) => ({
        label: name,
        info: schema.description,
        template: next === ":" ? `"${name}"` : `"${name}": ${guide.skeleton(schema)}${comma}`,
      }));
  }
  const schema = guide.at([...path, expects === "value" ? key : null]);
  if (schema?.type?.includes("boolean")) return ["true", "false"].map((label) => ({ label, template: label }));
  if (schema?.properties) return [{ label: "{…}", info: schema.description, template: guide.skeleton(schema) + comma }];
  return (schema?.enum ?? schema?.examples ?? []).map((label) => ({ label, template: JSON.stringify(label) }));
}

function completions(guide: Guide): CompletionSource {
  return ({ state, pos, explicit }) => {
    const cursor = cursorAt(state.doc.toString(), pos);
    if (!cursor || (cursor.from === cursor.to && !explicit)) return null;
    const options = offersAt(guide, cursor).map(
      ({ label, info, template }, index): Completion => ({
        label,
        info,
        sortText: String(index).padStart(3),
        apply: (view, completion) => snippet(template)(view, completion, cursor.from, cursor.to),
      }),
    );
    const quoted = cursor.from < pos && state.sliceDoc(cursor.from, cursor.from + 1) === '"';
    return { from: cursor.from + (quoted ? 1 : 0), options };
  };
}

function explanations(guide: Guide): HoverTooltipSource {
  return ({ state }, pos) => {
    const cursor = cursorAt(state.doc.toString(), pos);
    if (cursor?.expects !== "key") return null;
    const help = guide.at([...cursor.path, unquote(state.sliceDoc(cursor.from, cursor.to))])?.description;
    if (!help) return null;
    const dom = Object.assign(document.createElement("div"), { className: styles.help, textContent: help });
    return { pos: cursor.from, end: cursor.to, above: true, create: () => ({ dom }) };
  };
}
