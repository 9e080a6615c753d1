import { useState } from "react";
import { api, type edit, type workspace } from "@/api";
import { EventField } from "@/components/EventField";
import { FileField } from "@/components/FileField";
import { type Hook, useOverview } from "@/state/overview";
import { plural } from "@/ui";
import { AdaptingChange } from "./AdaptingChange";
import styles from "./arrange.module.css";
import type { Transfer } from "./dialogs";

interface Props {
  how: Transfer;
  hooks: readonly Hook[];
  start: Partial<edit.Target>;
  onClose: (saved?: workspace.Preview) => void;
}

/** The value that all the hooks have, or "" when they differ. */
function shared(hooks: readonly Hook[], key: "source" | "event"): string {
  return new Set(hooks.map((hook) => hook[key])).size === 1 ? (hooks[0]?.[key] ?? "") : "";
}

export default function TransferDialog({ how, hooks, start, onClose }: Props) {
  const sources = useOverview().data?.sources ?? [];
  const [file, event] = [shared(hooks, "source"), shared(hooks, "event")];
  const [to, setTo] = useState({ file, event, before: "", ...start });
  const ids = hooks.map(({ id }) => id);
  const preview = how === "Move" ? api.PreviewMove : api.PreviewCopy;
  return (
    <AdaptingChange
      title={`${how} ${plural(hooks.length, "hook")}`}
      action={how}
      unchanged="Choose another file or event above."
      to={to}
      preview={(target) => preview(ids, target)}
      onClose={onClose}
    >
      <div className={styles.target}>
        <FileField
          sources={sources}
          value={to.file}
          none={file ? undefined : "Each hook's own file"}
          onChange={(path) => setTo({ ...to, file: path, before: "" })}
        />
        <EventField
          value={to.event}
          none={event ? undefined : "Each hook's own event"}
          onChange={(name) => setTo({ ...to, event: name, before: "" })}
        />
      </div>
    </AdaptingChange>
  );
}
