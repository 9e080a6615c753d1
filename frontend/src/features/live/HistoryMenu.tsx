import { Download, Ellipsis, Trash2 } from "lucide-react";
import { useEffect } from "react";
import { api, type app } from "@/api";
import { useCommands } from "@/state/commands";
import { useJob } from "@/state/job";
import { refreshProject } from "@/state/queries";
import { confirm, IconButton, Menu, type MenuItem, plural, toast } from "@/ui";
import { allProjects, follow, isFiltered, useLive } from "./store";

export function HistoryMenu() {
  const query = useLive(({ query }) => query);
  const { start, running, error } = useJob<app.Exported>();
  useEffect(() => {
    if (error) toast.error(error);
  }, [error]);

  async function exportRecords() {
    const exported = await start((job) => api.ExportRecords(job, query));
    if (exported?.path) toast.success(`Exported ${plural(exported.records, "record")}`, { detail: exported.path });
  }

  const items: MenuItem[] = [
    {
      label: `Export ${isFiltered(query) ? "the matching" : "the"} records as JSON Lines…`,
      icon: Download,
      onSelect: exportRecords,
    },
    {
      label: "Clear this project’s history…",
      icon: Trash2,
      danger: true,
      separated: true,
      onSelect: () => clear("", "this project"),
    },
    {
      label: "Clear every project’s history…",
      icon: Trash2,
      danger: true,
      onSelect: () => clear(allProjects, "every project"),
    },
  ];
  useCommands(items.map(({ label, icon, onSelect }) => ({ title: label, group: "Live", icon, run: onSelect })));

  return (
    <Menu items={items}>
      <IconButton icon={Ellipsis} label="Export or clear" busy={running} />
    </Menu>
  );
}

async function clear(project: string, whose: string) {
  const body =
    "Every record is erased from the disk, whatever the filters show. This cannot be undone. Recording goes on.";
  if (!(await confirm({ title: `Clear the history of ${whose}?`, body, action: "Clear", danger: true }))) return;
  try {
    const cleared = await api.ClearHistory(project);
    follow();
    await refreshProject("history");
    toast.success(`Erased ${plural(cleared, "record")}`);
  } catch (error) {
    toast.error(error);
  }
}
