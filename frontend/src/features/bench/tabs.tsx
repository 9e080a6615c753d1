// Slots: claim it. What the Test view shows beside a single event is listed here.
import type { ComponentType } from "react";
import { EventBench } from "./EventBench";

interface BenchTab {
  value: string;
  label: string;
  Component: ComponentType;
}

/** The tabs of the Test view, in order. A component may be lazy. */
export const benchTabs: BenchTab[] = [{ value: "event", label: "Event", Component: EventBench }];
