import { useEffect, useEffectEvent } from "react";
import { onEvent } from "@/api";

/** Listens to an event of the backend while the component is mounted. Events are not replayed. */
export function useBackendEvent<T = void>(name: string, handle: (data: T) => void) {
  const receive = useEffectEvent(handle);
  useEffect(() => onEvent(name, (data: T) => receive(data)), [name]);
}
