import type { workspace } from "@/api";

const origins: Record<string, string> = {
  chosen: "which you chose in Settings",
  team: "which the team set in .devin/hookbench.json",
  installed: "which is installed on this machine",
  newest: "the newest that it knows, since no Devin is installed here",
};

/** Which Devin is modelled, and why that one. */
export function DevinVersion({ overview }: { overview: workspace.Overview }) {
  return (
    <p className="muted">
      Hookbench models Devin <strong>{overview.devin_version}</strong>, {origins[overview.devin_version_origin]}.
    </p>
  );
}
