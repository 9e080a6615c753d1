/** Where a position stands in JSON that may be half typed. */
export interface Cursor {
  /** The keys down to the enclosing object or list; null steps into a list. */
  path: (string | null)[];
  /** What belongs here: a key, the value of `key`, or an element. */
  expects: "key" | "value" | "element";
  key: string;
  /** The keys that the enclosing object has elsewhere. */
  siblings: Set<string>;
  /** The word or string at the position, with its quotes; empty between tokens. */
  from: number;
  to: number;
  /** The first character of the next token. */
  next: string;
}

interface Container {
  object: boolean;
  key: string;
  afterColon: boolean;
  keys: Set<string>;
}

const tokens = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"(?:[^"\\\n]|\\.)*"?|[{}[\]:,]|[^\s{}[\]:,"/]+/g;

/** Returns undefined inside a comment, and outside every object. */
export function cursorAt(text: string, position: number): Cursor | undefined {
  const open: Container[] = [];
  let cursor: Cursor | undefined;
  let home: Container | undefined;

  for (const { 0: token, index: from } of text.matchAll(tokens)) {
    const to = from + token.length;
    if (token.startsWith("/")) {
      if (from < position && position <= to) return undefined;
      continue;
    }
    const isWord = !"{}[]:,".includes(token);
    if (!cursor && (position <= from || (isWord && position <= to))) {
      const within = isWord && from < position;
      cursor = within ? describe(open, from, to) : describe(open, position, position);
      home = open.at(-1);
      if (!cursor) return undefined;
      if (within) continue;
    }
    if (cursor) cursor.next ||= token.charAt(0);
    step(open, token);
    if (home && !open.includes(home)) break;
  }
  return cursor ?? describe(open, position, position);
}

function step(open: Container[], token: string) {
  const top = open.at(-1);
  if (token === "{" || token === "[") open.push({ object: token === "{", key: "", afterColon: false, keys: new Set() });
  else if (token === "}" || token === "]") open.pop();
  else if (top && (token === ":" || token === ",")) top.afterColon = token === ":";
  else if (top?.object && !top.afterColon) {
    top.key = unquote(token);
    top.keys.add(top.key);
  }
}

function describe(open: readonly Container[], from: number, to: number): Cursor | undefined {
  const top = open.at(-1);
  if (!top) return undefined;
  const inObject = top.afterColon ? "value" : "key";
  return {
    path: open.slice(0, -1).map(({ object, key }) => (object ? key : null)),
    expects: top.object ? inObject : "element",
    key: top.key,
    siblings: top.keys,
    from,
    to,
    next: "",
  };
}

export const unquote = (token: string) => token.replace(/^"|"$/g, "");
