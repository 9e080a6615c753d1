export interface DiffLine {
  kind: "file" | "gap" | "note" | "context" | "added" | "removed";
  text: string;
  /** In the old text for a removed line, else in the new. */
  number?: number;
}

const hunkHeader = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;

/** Splits a unified diff into the lines to draw. */
export function parseDiff(diff: string): DiffLine[] {
  const lines: DiffLine[] = [];
  let [oldLine, oldEnd, newLine, newEnd] = [0, 0, 0, 0];
  let oldName = "";

  for (const line of diff.split(/\r?\n/)) {
    const text = line.slice(1);
    const hunk = hunkHeader.exec(line);
    if (line.startsWith("\\")) {
      lines.push({ kind: "note", text: text.trim() });
    } else if (oldLine < oldEnd || newLine < newEnd) {
      // Inside a hunk, "--- " is a removed line like any other.
      if (line.startsWith("-")) lines.push({ kind: "removed", text, number: oldLine });
      else lines.push({ kind: line.startsWith("+") ? "added" : "context", text, number: newLine });
      if (!line.startsWith("+")) oldLine++;
      if (!line.startsWith("-")) newLine++;
    } else if (hunk) {
      [oldLine, newLine] = [Number(hunk[1]), Number(hunk[3])];
      [oldEnd, newEnd] = [oldLine + Number(hunk[2] ?? 1), newLine + Number(hunk[4] ?? 1)];
      if (lines.at(-1)?.kind !== "file") lines.push({ kind: "gap", text: "" });
    } else if (line.startsWith("--- ")) {
      oldName = fileName(line);
    } else if (line.startsWith("+++ ")) {
      lines.push({ kind: "file", text: fileTitle(oldName, fileName(line)) });
    } else if (line) {
      lines.push({ kind: "note", text: line });
    }
  }
  return lines;
}

function fileName(header: string): string {
  return header.slice(4).trimEnd().replace(/^\.\//, "");
}

function fileTitle(oldName: string, newName: string): string {
  if (newName === "/dev/null") return `${oldName} (deleted)`;
  return oldName === "/dev/null" ? `${newName} (new)` : newName;
}
