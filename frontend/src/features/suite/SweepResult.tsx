import { BookmarkPlus } from "lucide-react";
import { useMemo, useState } from "react";
import { api, type app, type workspace } from "@/api";
import { change } from "@/components/useChange";
import { Badge, Button, Checkbox, cx, grouped, plural, Row, Select, Toolbar, VirtualList } from "@/ui";
import { AnswerStatus, explanation } from "./AnswerStatus";
import styles from "./suite.module.css";

/** A sweep and its result, row for row. The marks are those of the request, whose rows are not masked. */
export interface Swept {
  request: workspace.SweepRequest;
  run: app.SweepRun;
}

export function marks(event: string) {
  return [
    { value: "", label: "Not marked" },
    { value: "block", label: "Must block" },
    { value: "pass", label: "Must pass" },
    ...(event === "PermissionRequest" ? [{ value: "not-approve", label: "Must not approve" }] : []),
  ];
}

interface Props {
  swept: Swept;
  event: string;
  onChange: (swept: Swept) => void;
}

export function SweepResult({ swept: { request, run }, event, onChange }: Props) {
  const [onlyWrong, setOnlyWrong] = useState(false);
  const rows = useMemo(
    () =>
      run.rows.map((answer, index) => {
        const must = request.rows[index]?.must ?? "";
        return { answer, index, must, wrong: must !== "" && !answer.meets.includes(must) };
      }),
    [request, run],
  );
  const wrong = useMemo(() => rows.filter((row) => row.wrong), [rows]);
  const marked = rows.filter(({ must }) => must).length;

  const remark = (mark: (index: number, must: string) => string) =>
    onChange({
      run,
      request: { ...request, rows: request.rows.map((row, i) => ({ ...row, must: mark(i, row.must) })) },
    });
  const save = () => change(() => api.PreviewSaveSweep({ ...request, rows: request.rows.slice(0, rows.length) }));
  const markAsAnswered = () => remark((i, must) => must || (run.rows[i]?.meets[0] ?? ""));

  const { blocked, approved, allowed, failed } = run.summary;
  const counts = Object.entries({ blocked, approved, allowed, failed }).filter(([, count]) => count > 0);
  return (
    <>
      <Toolbar>
        <Button icon={BookmarkPlus} disabled={marked === 0} onClick={save}>
          Save {plural(marked, "test")}
        </Button>
        {marked < rows.length && <Button onClick={markAsAnswered}>Mark the rest as answered</Button>}
      </Toolbar>
      <Row className={styles.strip} wrap>
        <output aria-label="Sweep result" className="grow">
          <h2 className={wrong.length > 0 ? styles.bad : undefined}>
            {headline(rows.length, marked > 0 && !run.cancelled, wrong.length)}
          </h2>
          <span className="small muted">
            {run.cancelled && `Cancelled after ${grouped(rows.length)} of ${plural(request.rows.length, "row")}: `}
            {counts.map(([what, count]) => `${grouped(count)} ${what}`).join(", ")}
          </span>
        </output>
        {wrong.length > 0 && <Checkbox label="Only those" checked={onlyWrong} onChange={setOnlyWrong} />}
      </Row>
      <VirtualList
        label="Rows"
        items={onlyWrong && wrong.length > 0 ? wrong : rows}
        getKey={({ index }) => String(index)}
        rowHeight={44}
        renderRow={({ answer, index, must, wrong }) => (
          <div className={cx(styles.row, styles.ruled, wrong && styles.wrong)}>
            <div className={styles.verdict}>
              <AnswerStatus answer={answer} />
            </div>
            <div className={styles.lines} title={`${answer.text}\n\n${explanation(answer)}`}>
              <code className={styles.exact}>{answer.text.replaceAll("\n", " ⏎ ")}</code>
              <span className="truncate small muted">{explanation(answer)}</span>
            </div>
            {wrong && <Badge tone="danger">Wrong</Badge>}
            <Select
              aria-label={`Mark of row ${index + 1}`}
              className={styles.mark}
              value={must}
              options={marks(event)}
              onChange={(next) => remark((i, before) => (i === index ? next : before))}
            />
          </div>
        )}
      />
    </>
  );
}

function headline(rows: number, proven: boolean, wrong: number): string {
  if (wrong > 0) return `${plural(wrong, "row gets", "rows get")} the wrong verdict`;
  return proven ? "Every marked row gets its verdict" : `Swept ${plural(rows, "row")}`;
}
