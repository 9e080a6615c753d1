import { statusLooks } from "@/components/HookStatus";
import { scopes } from "@/components/scopes";
import type { Hook } from "@/state/overview";
import { grouped, plural, SearchInput, Select, Toolbar } from "@/ui";
import { useFilter } from "./filter";
import styles from "./hooks.module.css";

interface Props {
  hooks: readonly Hook[];
  shown: number;
  onEnterList: () => void;
}

const optionsOf = (looks: Record<string, { label: string }>) =>
  Object.entries(looks).map(([value, { label }]) => ({ value, label }));

export function HookFilters({ hooks, shown, onEnterList }: Props) {
  const filter = useFilter();
  const events = [...new Set([...hooks.map(({ event }) => event), filter.event])].filter(Boolean);
  const selects = [
    { field: "event", label: "Event", any: "All events", options: events.map((value) => ({ value, label: value })) },
    { field: "status", label: "Status", any: "Any status", options: optionsOf(statusLooks) },
    { field: "scope", label: "Scope", any: "All scopes", options: optionsOf(scopes) },
  ] as const;

  return (
    <Toolbar>
      <SearchInput
        label="Search hooks"
        value={filter.query}
        onChange={(query) => useFilter.setState({ query })}
        onKeyDown={({ key }) => (key === "ArrowDown" || key === "Enter") && onEnterList()}
      />
      {selects.map(({ field, label, any, options }) => (
        <Select
          key={field}
          aria-label={label}
          className={styles.filter}
          value={filter[field]}
          options={[{ value: "", label: any }, ...options]}
          onChange={(value) => useFilter.setState({ [field]: value })}
        />
      ))}
      <output className={styles.count}>
        {shown < hooks.length ? `${grouped(shown)} of ${grouped(hooks.length)}` : plural(shown, "hook")}
      </output>
    </Toolbar>
  );
}
