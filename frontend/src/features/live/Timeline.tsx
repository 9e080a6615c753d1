import { ListFilter, MousePointerClick, Pause, Play } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { api } from "@/api";
import { useCommands } from "@/state/commands";
import { Button, EmptyState, ErrorState, Loading, plural, SplitPane, VirtualList } from "@/ui";
import { RecordDetail } from "./RecordDetail";
import { type Recorded, timelineRows } from "./rows";
import {
  everything,
  filterBy,
  follow,
  followInPlace,
  isFiltered,
  maxShown,
  pageSize,
  pauseAfter,
  showNewer,
  showOlderThan,
  useLive,
} from "./store";
import styles from "./Timeline.module.css";
import { rowHeight, TimelineLine } from "./TimelineLine";
import { useHistoryQuery } from "./useHistory";

const restMs = 30;

/** `empty` is shown while nothing at all is recorded. */
export function Timeline({ empty }: { empty: ReactNode }) {
  const { query, before, limit, selected } = useLive();
  const { data, error, refetch, isPlaceholderData } = useHistoryQuery(
    ["records", query, before, limit],
    (job) => api.Records(job, query, before, limit),
    before === 0 ? restMs : undefined,
  );
  if (error) {
    return (
      <ErrorState title="The records could not be read" error={error} onRetry={refetch}>
        {isFiltered(query) && <ClearFilters />}
      </ErrorState>
    );
  }
  if (!data) return <Loading label="Loading the records" />;
  if (data.length === 0 && before === 0) return isFiltered(query) ? <NoMatch /> : empty;
  return (
    <SplitPane id="live" initial={56}>
      <Records records={data} settled={!isPlaceholderData} />
      {selected ? (
        <RecordDetail seq={selected.seq} />
      ) : (
        <EmptyState
          icon={MousePointerClick}
          title="No record chosen"
          next="Choose one to see its payload and the hooks that match it."
        />
      )}
    </SplitPane>
  );
}

export function NoMatch() {
  return (
    <EmptyState icon={ListFilter} title="No record matches" next="New records that match will show here.">
      <ClearFilters />
    </EmptyState>
  );
}

function ClearFilters() {
  return <Button onClick={() => filterBy(everything)}>Clear the filters</Button>;
}

function Records({ records, settled }: { records: Recorded[]; settled: boolean }) {
  const { before, limit, scrolled, newer, visit, selected } = useLive();
  const rows = useMemo(() => timelineRows(records), [records]);
  const [oldest, newest] = [records[0]?.seq ?? 0, records.at(-1)?.seq ?? 0];
  const hasOlder = settled && records.length === limit;

  // Rows that arrive at the top would push away what the user has scrolled to.
  function onRangeChange(first: number, last: number) {
    if (first > 0 && before === 0) pauseAfter(newest, true);
    if (first === 0 && scrolled) followInPlace();
    if (first > 0 && last >= rows.length - pageSize / 4 && hasOlder && limit < maxShown)
      useLive.setState({ limit: limit + pageSize });
  }

  const toggle = before === 0 ? () => pauseAfter(newest) : follow;
  const icon = before === 0 ? Pause : Play;
  useCommands([
    {
      title: before === 0 ? "Pause the timeline" : "Follow the timeline",
      group: "Live",
      icon,
      shortcut: "F",
      run: toggle,
    },
  ]);

  return (
    <div className={styles.timeline}>
      <VirtualList
        key={visit}
        label="Timeline"
        items={rows}
        getKey={(row) => row.key}
        rowHeight={rowHeight}
        renderRow={({ kind, record, trouble }) => <TimelineLine kind={kind} record={record} trouble={trouble} />}
        isHeading={({ kind }) => kind === "session" || kind === "turn"}
        selectedKey={selected?.key}
        onSelect={({ key, record }) => useLive.setState({ selected: { key, seq: record.seq } })}
        onRangeChange={onRangeChange}
      />
      <div className={styles.foot}>
        <Button size="sm" icon={icon} variant={before === 0 ? "default" : "primary"} onClick={toggle}>
          {before === 0 ? "Pause" : "Follow"}
        </Button>
        <span className="grow truncate small faint">
          {before === 0 ? "Following" : "Paused"} · {plural(records.length, "record")}
          {hasOlder && " shown"}
        </span>
        {newer.length > 0 && (
          <Button size="sm" onClick={showNewer}>
            Newer
          </Button>
        )}
        {hasOlder && (
          <Button size="sm" onClick={() => showOlderThan(oldest, newest)}>
            Older
          </Button>
        )}
      </div>
    </div>
  );
}
