import { X } from "lucide-react";
import { useEffect, useState } from "react";
import { api } from "@/api";
import { shortCommand, useOverview } from "@/state/overview";
import { IconButton, type Option, SearchInput, Select, Toolbar } from "@/ui";
import styles from "./Filters.module.css";
import { agentNames } from "./format";
import { allProjects, everything, filterBy, isFiltered, type Query, useLive } from "./store";
import { useHistoryQuery } from "./useHistory";

const typingPauseMs = 120;
const choicesRestMs = 1000;

const outcomes = [
  { value: "trouble", label: "Blocks and failures" },
  { value: "block", label: "Blocked" },
  { value: "error", label: "Failed" },
  { value: "timeout", label: "Timed out" },
  { value: "approve", label: "Approved" },
  { value: "allow", label: "Allowed" },
];

const agents = Object.entries(agentNames).map(([value, label]) => ({ value, label }));

const named = (values: string[] = []) => values.map((value) => ({ value, label: value }));

export function Filters() {
  const query = useLive(({ query }) => query);
  const choices = useHistoryQuery(
    ["choices", query.project],
    () => api.RecordChoices(query.project),
    choicesRestMs,
  ).data;
  const recorded = new Set([query.hook, ...(choices?.hooks ?? [])]);
  const hooks = (useOverview().data?.hooks ?? [])
    .filter(({ id }) => recorded.has(id))
    .map(({ id, event, command }) => ({ value: id, label: `${shortCommand(command).slice(0, 60)} (${event})` }));
  const projects = [{ value: allProjects, label: "All projects" }, ...named(choices?.projects)];

  return (
    <Toolbar role="search" aria-label="Filters">
      <Search search={query.search} />
      <div className={styles.filters}>
        <Filter label="Project" field="project" unset="This project" options={projects} />
        <Filter label="Agent" field="agent" unset="Any agent" options={agents} />
        <Filter label="Event" field="event" unset="Any event" options={named(choices?.events)} />
        <Filter label="Tool" field="tool" unset="Any tool" options={named(choices?.tools)} />
        <Filter label="Hook" field="hook" unset="Any hook" options={hooks} />
        <Filter label="Outcome" field="outcome" unset="Any outcome" options={outcomes} />
        <IconButton
          icon={X}
          label="Clear the filters"
          disabled={!isFiltered(query)}
          onClick={() => filterBy(everything)}
        />
      </div>
    </Toolbar>
  );
}

function Search({ search }: { search: string }) {
  const [typed, setTyped] = useState(search);
  useEffect(() => setTyped(search), [search]);
  useEffect(() => {
    if (typed === search) return;
    const timer = setTimeout(() => filterBy({ search: typed }), typingPauseMs);
    return () => clearTimeout(timer);
  }, [typed, search]);
  return <SearchInput label="Search the records" value={typed} onChange={setTyped} className={styles.search} />;
}

interface FilterProps {
  label: string;
  field: keyof Query;
  unset: string;
  options: Option<string>[];
}

function Filter({ label, field, unset, options }: FilterProps) {
  const value = useLive(({ query }) => query[field]);
  const offered = [{ value: "", label: unset }, ...options];
  // What was chosen stays in sight after its last record is gone.
  if (!offered.some((option) => option.value === value)) offered.push({ value, label: value });
  return (
    <Select
      aria-label={label}
      value={value}
      options={offered}
      data-set={value !== ""}
      className={styles.filter}
      onChange={(chosen) => filterBy({ [field]: chosen })}
    />
  );
}
