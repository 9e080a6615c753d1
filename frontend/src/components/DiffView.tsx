import { FileText } from "lucide-react";
import { useMemo } from "react";
import { cx, plural, VirtualList } from "@/ui";
import styles from "./DiffView.module.css";
import { type DiffLine, parseDiff } from "./parseDiff";

const signs: Partial<Record<DiffLine["kind"], string>> = { added: "+", removed: "−" };
const lineHeight = 20;
const virtualFrom = 400;
const mostNamed = 6;

/** A unified diff of one or more files. Several are named above it, since the first may fill the view. */
export function DiffView({ diff }: { diff: string }) {
  const lines = useMemo(() => parseDiff(diff).map((line, index) => ({ ...line, key: String(index) })), [diff]);
  const files = lines.filter(({ kind }) => kind === "file").map(({ text }) => text);
  return (
    <>
      {files.length > 1 && (
        <p className="small muted">
          {plural(files.length, "file")}: {files.slice(0, mostNamed).join(", ")}
          {files.length > mostNamed && ", …"}
        </p>
      )}
      <Lines lines={lines} />
    </>
  );
}

function Lines({ lines }: { lines: (DiffLine & { key: string })[] }) {
  if (lines.length >= virtualFrom) {
    return (
      <figure aria-label="Changes" className={cx(styles.diff, styles.long)}>
        <VirtualList
          label="Changed lines"
          items={lines}
          getKey={({ key }) => key}
          rowHeight={lineHeight}
          measure
          renderRow={(line) => <Line line={line} />}
        />
      </figure>
    );
  }
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <figure aria-label="Changes" tabIndex={0} className={styles.diff}>
      {lines.map((line) => (
        <Line key={line.key} line={line} />
      ))}
    </figure>
  );
}

function Line({ line: { kind, text, number } }: { line: DiffLine }) {
  if (kind === "file") {
    return (
      <div className={styles.file}>
        <FileText />
        {text}
      </div>
    );
  }
  return (
    <div className={cx(styles.line, styles[kind])}>
      <span className={styles.number}>{kind === "gap" ? "···" : number}</span>
      <span className={styles.sign}>{signs[kind]}</span>
      <span>{text}</span>
    </div>
  );
}
