import { CircleCheck, CircleDashed, CircleX } from "lucide-react";
import { useMemo } from "react";
import type { suite } from "@/api";
import { cx, Status, VirtualList } from "@/ui";
import { resultOf, useSuite } from "./state";
import styles from "./suite.module.css";

/** A test, or the name of the file that the next ones are in. */
type Item = suite.Listing | string;

export const fileOf = ({ id }: suite.Listing) => id.slice(0, id.lastIndexOf("#"));

interface Props {
  tests: readonly suite.Listing[];
  selectedId?: string;
  outdated: boolean;
  onRun: (id: string) => void;
}

export function TestList({ tests, selectedId, outdated, onRun }: Props) {
  const results = useSuite((suite) => suite.results);
  const items = useMemo(
    () => tests.flatMap((test, i): Item[] => (test.file === tests[i - 1]?.file ? [test] : [fileOf(test), test])),
    [tests],
  );
  const keyOf = (item: Item) => (typeof item === "string" ? item : item.id);
  return (
    <VirtualList
      label="Saved tests"
      items={items}
      getKey={keyOf}
      rowHeight={32}
      isHeading={(item) => typeof item === "string"}
      selectedKey={selectedId}
      onSelect={(item) => useSuite.setState({ selectedId: keyOf(item) })}
      onActivate={(item) => onRun(keyOf(item))}
      renderRow={(item) =>
        typeof item === "string" ? (
          <div className={cx(styles.row, styles.heading)}>
            <span className="truncate">{item}</span>
          </div>
        ) : (
          <div className={styles.row}>
            <span className={cx("grow", styles.exact)}>{item.name}</span>
            <TestStatus test={item} result={resultOf(item, results)} outdated={outdated} />
          </div>
        )
      }
    />
  );
}

function TestStatus({ test, result, outdated }: { test: suite.Listing; result?: suite.Result; outdated: boolean }) {
  if (test.problem || result?.passed === false) {
    return (
      <Status tone={outdated && !test.problem ? "neutral" : "danger"} icon={CircleX}>
        {test.problem ? "Invalid" : "Failed"}
      </Status>
    );
  }
  if (!result) return <Status icon={CircleDashed}>Not run</Status>;
  return (
    <Status tone={outdated ? "neutral" : "success"} icon={CircleCheck}>
      Passed
    </Status>
  );
}
