import type { Destinations, ViewId } from "./destinations";
import { mayLeave } from "./drafts";
import { createProjectStore } from "./projectStore";

interface Place {
  view: ViewId;
  destination: Destinations[ViewId];
}

const home: Place = { view: "hooks", destination: {} };
const maxTrail = 20;

const useNavigation = createProjectStore({ place: home, trail: [] as Place[] });

/** Opens a view, after asking about any unsaved draft. Resolves to whether it did. */
export async function navigate<V extends ViewId>(view: V, destination?: Destinations[V]): Promise<boolean> {
  const { place, trail } = useNavigation.getState();
  if (view === place.view && !destination) return true;
  if (!(await mayLeave())) return false;
  useNavigation.setState({
    place: { view, destination: destination ?? {} },
    trail: view === place.view ? trail : [...trail, place].slice(-maxTrail),
  });
  return true;
}

/** Returns to the view before this one. */
export async function goBack(): Promise<boolean> {
  if (!(await mayLeave())) return false;
  useNavigation.setState(({ trail }) => ({ place: trail.at(-1) ?? home, trail: trail.slice(0, -1) }));
  return true;
}

export function useCurrentView(): ViewId {
  return useNavigation(({ place }) => place.view);
}

const nothing = {};

/** What the view was opened with: a new object for each `navigate`, and an empty one from the rail. */
export function useDestination<V extends ViewId>(view: V): Partial<Destinations[V]> {
  return useNavigation(({ place }) => (place.view === view ? place.destination : nothing)) as Partial<Destinations[V]>;
}
