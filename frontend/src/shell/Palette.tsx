import { Folder, Search } from "lucide-react";
import { type KeyboardEvent, useId, useState } from "react";
import { statusLook } from "@/components/HookStatus";
import { type Command, listedCommands, runCommand } from "@/state/commands";
import { navigate } from "@/state/navigation";
import { hookSummary, searchText, useOverview } from "@/state/overview";
import { openProject, useSession } from "@/state/session";
import { Dialog, Kbd, matchesWords } from "@/ui";
import styles from "./Palette.module.css";

const maxHooks = 20;

type Entry = Command & { detail?: string };

/** Finds a command, a recent project or a hook by a few words. */
export default function Palette({ projectsOnly, onClose }: { projectsOnly?: boolean; onClose: () => void }) {
  const id = useId();
  const [query, setQuery] = useState("");
  const [cursor, setCursor] = useState(0);
  const entries = useEntries(query, projectsOnly);

  function choose(entry: Entry | undefined) {
    if (!entry) return;
    onClose();
    // Once the dialog is gone and has given back the focus, a command may move it.
    setTimeout(() => runCommand(entry), 20);
  }

  function onKeyDown(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: entries.length - 1 }[event.key];
    if (event.nativeEvent.isComposing || (step === undefined && event.key !== "Enter")) return;
    event.preventDefault();
    if (step === undefined) return choose(entries[cursor]);
    const next = (cursor + step) % Math.max(1, entries.length);
    setCursor(next);
    document.getElementById(`${id}-${next}`)?.scrollIntoView({ block: "nearest" });
  }

  const prompt = projectsOnly ? "Switch to a project" : "Find a command or a hook";
  return (
    <Dialog title={projectsOnly ? "Switch project" : "Command palette"} bare onClose={onClose}>
      <div className={styles.query}>
        <Search />
        <input
          role="combobox"
          aria-label={prompt}
          aria-expanded={entries.length > 0}
          aria-controls={id}
          aria-activedescendant={entries[cursor] && `${id}-${cursor}`}
          placeholder={prompt}
          spellCheck={false}
          value={query}
          onChange={(event) => {
            setQuery(event.target.value);
            setCursor(0);
          }}
          onKeyDown={onKeyDown}
        />
      </div>
      {entries.length === 0 && <p className={styles.nothing}>Nothing matches. Try fewer words.</p>}
      <div id={id} role="listbox" aria-label="Matches" hidden={entries.length === 0} className={styles.list}>
        {entries.map((entry, index) => (
          <button
            // biome-ignore lint/suspicious/noArrayIndexKey: twin hooks have nothing else to tell them apart, and a row has no state.
            key={index}
            id={`${id}-${index}`}
            type="button"
            role="option"
            tabIndex={-1}
            aria-selected={index === cursor}
            data-heading={entry.group === entries[index - 1]?.group ? undefined : entry.group}
            className={styles.entry}
            onPointerMove={() => setCursor(index)}
            onClick={() => choose(entry)}
          >
            <span className={styles.icon}>{entry.icon && <entry.icon />}</span>
            <span className="truncate">{entry.title}</span>
            <span className="grow truncate small faint">{entry.detail}</span>
            {entry.shortcut && <Kbd shortcut={entry.shortcut} />}
          </button>
        ))}
      </div>
    </Dialog>
  );
}

function useEntries(query: string, projectsOnly?: boolean): Entry[] {
  // Read at each key: just after the window opens, some commands are still loading.
  const commands = listedCommands();
  const session = useSession().data;
  const hooks = useOverview().data?.hooks ?? [];
  const matches = matchesWords(query);

  const recents = (session?.recents ?? [])
    .filter(({ dir }) => dir !== session?.project?.dir)
    .map(
      ({ dir, name, short }): Entry => ({
        title: name,
        detail: short,
        group: "Recent projects",
        icon: Folder,
        run: () => openProject(dir),
      }),
    );
  const offered = commands
    .filter(({ disabled, inDialog, title }) => !disabled && !inDialog && title !== "Command palette")
    .filter(({ group, title }) => !projectsOnly || (group === "Project" && title !== "Switch project…"));
  const found = (projectsOnly || !query.trim() ? [] : hooks)
    .filter((hook) => matches(searchText(hook)))
    .slice(0, maxHooks)
    .map(
      (hook): Entry => ({
        title: hookSummary(hook),
        detail: hook.event,
        group: "Hooks in this project",
        icon: statusLook(hook.status).icon,
        run: () => navigate("hooks", { hookId: hook.id }),
      }),
    );

  const named: Entry[] = projectsOnly ? [...recents, ...offered] : [...offered, ...recents];
  const beginsWithQuery = ({ title }: Entry) => Number(title.toLowerCase().startsWith(query.trim().toLowerCase()));
  const ranked = named
    .filter(({ title, group, detail = "" }) => matches(`${title} ${group} ${detail}`.toLowerCase()))
    .sort((a, b) => beginsWithQuery(b) - beginsWithQuery(a));
  return [...[...Map.groupBy(ranked, ({ group }) => group).values()].flat(), ...found];
}
