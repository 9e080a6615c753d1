import type { ComponentType } from "react";
import { lazy } from "@/ui";
import { EventBench } from "./EventBench";

interface BenchTab {
  value: string;
  label: string;
  Component: ComponentType;
}

/** The tabs of the Test view, in order. */
export const benchTabs: BenchTab[] = [
  { value: "event", label: "Event", Component: EventBench },
  { value: "suite", label: "Suite", Component: lazy(() => import("../suite/SuiteTab")) },
  { value: "sweep", label: "Sweep", Component: lazy(() => import("../suite/SweepTab")) },
  { value: "shake", label: "Shake", Component: lazy(() => import("../suite/ShakeTab")) },
  { value: "backtest", label: "Backtest", Component: lazy(() => import("../suite/BacktestTab")) },
];
