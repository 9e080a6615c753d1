import { ArrowRightLeft, ChartColumn, FlaskConical, Workflow } from "lucide-react";
import { CIDialog } from "@/features/suite/CIDialog";
import { useCommands } from "@/state/commands";
import { navigate } from "@/state/navigation";
import { openDialog } from "@/ui";

const group = "Go to";

const testTabs = {
  suite: "Suite: the saved tests and their coverage",
  sweep: "Sweep a hook with many commands",
  shake: "Shake a guard under hard conditions",
  backtest: "Backtest a hook against the history",
};

/** Offers in the palette the places that the rail does not list. */
export default function JobCommands() {
  useCommands([
    ...Object.entries(testTabs).map(([tab, title]) => ({
      title,
      group,
      icon: FlaskConical,
      run: () => navigate("test", { tab }),
    })),
    {
      title: "Run the tests in CI",
      group,
      icon: Workflow,
      run: () => openDialog((close) => <CIDialog onClose={() => close()} />),
    },
    {
      title: "Statistics: the slowest hooks",
      group,
      icon: ChartColumn,
      run: () => navigate("live", { tab: "statistics" }),
    },
    {
      title: "Migrate: carry hooks over from Claude Code",
      group,
      icon: ArrowRightLeft,
      run: () => navigate("migrate"),
    },
  ]);
  return null;
}
