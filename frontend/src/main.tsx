import "./styles/base.css";
import { QueryClientProvider } from "@tanstack/react-query";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { onEvent } from "./api";
import { Shell } from "./shell/Shell";
import { overviewQuery } from "./state/overview";
import { queryClient, refreshProject } from "./state/queries";
import { sessionQuery } from "./state/session";
import { ErrorBoundary, loadAhead } from "./ui";

// By then the first screen is drawn, with what stands beside its list.
const firstScreenMs = 300;

// Events are not replayed, so listen before asking.
onEvent("workspace:changed", () => refreshProject());

// With the answers and the fonts in, the first frame is the finished screen.
Promise.allSettled([
  queryClient.prefetchQuery(sessionQuery),
  queryClient.prefetchQuery(overviewQuery),
  ...[...document.fonts].map((font) => font.load()),
]).then(() => {
  createRoot(document.getElementById("root") as HTMLElement).render(
    <StrictMode>
      <QueryClientProvider client={queryClient}>
        <ErrorBoundary>
          <Shell />
        </ErrorBoundary>
      </QueryClientProvider>
    </StrictMode>,
  );
  setTimeout(loadAhead, firstScreenMs);
});
