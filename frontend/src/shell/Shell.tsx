import { useEffect } from "react";
import type { app } from "@/api";
import { useCurrentView } from "@/state/navigation";
import { usePreferences } from "@/state/preferences";
import { useSession } from "@/state/session";
import { ErrorBoundary, ErrorState, lazy, Overlays, Toasts } from "@/ui";
import { Rail } from "./Rail";
import styles from "./Shell.module.css";
import { useDesktop } from "./useDesktop";
import { useShellCommands } from "./useShellCommands";
import { residents, views } from "./views";

const Welcome = lazy(() => import("@/features/welcome/Welcome"));

export function Shell() {
  const { data: session, error, refetch } = useSession();
  useTheme();
  useDesktop();
  useShellCommands(session?.project);

  return (
    <div className={styles.shell}>
      {error && <ErrorState title="Hookbench could not start" error={error} onRetry={refetch} />}
      {session?.project && <Workbench key={session.project.opening} project={session.project} />}
      {session && !session.project && <Welcome session={session} />}
      <Overlays />
      <Toasts />
    </div>
  );
}

function Workbench({ project }: { project: app.Project }) {
  const current = useCurrentView();
  const view = views.find(({ id }) => id === current);
  return (
    <>
      <Rail project={project} current={view?.under ?? current} />
      <main className={styles.main}>
        <ErrorBoundary key={current}>{view && <view.Component />}</ErrorBoundary>
      </main>
      {residents.map((Resident, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: the list never changes.
        <Resident key={index} />
      ))}
    </>
  );
}

function useTheme() {
  const theme = usePreferences().data?.theme;
  useEffect(() => {
    document.documentElement.dataset.theme = theme ?? "";
  }, [theme]);
}
