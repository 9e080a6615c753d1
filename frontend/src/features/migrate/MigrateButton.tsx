import { ArrowRightLeft } from "lucide-react";
import { navigate } from "@/state/navigation";
import { useOverview } from "@/state/overview";
import { Button } from "@/ui";

/** The way to the guided view, wherever there are hooks of Claude Code's to carry over. */
export function MigrateButton() {
  const sources = useOverview().data?.sources;
  if (!sources?.some(({ claude, hooks }) => claude && hooks > 0)) return null;
  return (
    <Button icon={ArrowRightLeft} onClick={() => navigate("migrate")}>
      From Claude Code
    </Button>
  );
}
