import { ChartColumn, CirclePlay, List, X } from "lucide-react";
import { useEffect } from "react";
import { RecordingControl } from "@/features/recording/RecordingControl";
import { useDestination } from "@/state/navigation";
import { Button, errorMessage, IconButton, Notice, Segmented, Stack, View } from "@/ui";
import { Filters } from "./Filters";
import { HistoryMenu } from "./HistoryMenu";
import styles from "./LiveView.module.css";
import { NothingRecorded } from "./NothingRecorded";
import { Statistics } from "./Statistics";
import { showRunsOf, useLive } from "./store";
import { Timeline } from "./Timeline";
import { useFollowing } from "./useHistory";
import { usePlay } from "./usePlay";

const tabs = [
  { value: "timeline", label: "Timeline", icon: List },
  { value: "statistics", label: "Statistics", icon: ChartColumn },
] as const;

export default function LiveView() {
  const tab = useLive(({ tab }) => tab);
  const destination = useDestination("live");
  useEffect(() => {
    if (destination.hookId) showRunsOf(destination.hookId);
    if (destination.tab) useLive.setState({ tab: destination.tab });
  }, [destination]);

  const player = usePlay();
  const playButton = (variant?: "primary") =>
    player && (
      <Button icon={CirclePlay} variant={variant} busy={player.playing} onClick={player.play}>
        Play a session
      </Button>
    );
  const empty = <NothingRecorded play={playButton("primary")} />;

  return (
    <View
      title="Live"
      lead={<Segmented label="Show" value={tab} options={tabs} onChange={(tab) => useLive.setState({ tab })} />}
      actions={
        <>
          {playButton()}
          <RecordingControl />
          <HistoryMenu />
        </>
      }
    >
      <Filters />
      <Following />
      {tab === "timeline" ? <Timeline empty={empty} /> : <Statistics empty={empty} />}
    </View>
  );
}

/** Keeps records coming, and says when some were lost or no more can come. */
function Following() {
  const { losses, error, restart } = useFollowing();
  const dismissed = useLive(({ dismissed }) => dismissed);
  const warnings = losses.filter((warning) => !dismissed.includes(warning));
  if (!error && warnings.length === 0) return null;
  return (
    <Stack gap={2} className={styles.notices}>
      {error !== undefined && (
        <Notice tone="danger" title="New records do not arrive" action={<Button onClick={restart}>Try again</Button>}>
          {errorMessage(error)}
        </Notice>
      )}
      {warnings.map((warning) => (
        <Notice
          key={warning}
          tone="warning"
          action={
            <IconButton
              size="sm"
              icon={X}
              label="Hide"
              onClick={() => useLive.setState({ dismissed: [...dismissed, warning] })}
            />
          }
        >
          {warning}
        </Notice>
      ))}
    </Stack>
  );
}
