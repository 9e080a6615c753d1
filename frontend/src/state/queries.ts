import {
  partialMatchKey,
  QueryClient,
  type QueryFilters,
  type QueryKey,
  type UseQueryOptions,
  useQuery,
} from "@tanstack/react-query";

// The backend is in this process and says when its answers change, so nothing polls, retries or waits for a network.
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { retry: false, networkMode: "always", refetchOnWindowFocus: false, gcTime: 30_000 },
    mutations: { networkMode: "always" },
  },
});

const everything = { queryKey: ["project"] };

export function projectKey(...key: QueryKey): QueryKey {
  return [...everything.queryKey, ...key];
}

/** A query about the open project. It runs again when the project's files change, and is dropped when it closes. */
export function useProjectQuery<T>(
  key: QueryKey,
  ask: () => Promise<T>,
  options?: Omit<UseQueryOptions<T>, "queryKey" | "queryFn">,
) {
  return useQuery({ queryKey: projectKey(...key), queryFn: () => ask(), ...options });
}

export const overviewKey = projectKey("overview");

/** Asks every project query again, or those whose key starts with `key`, and resolves when the answers are in. */
export async function refreshProject(...key: QueryKey): Promise<void> {
  if (key.length > 0) return refresh({ queryKey: projectKey(...key) });
  // The list of hooks first: in a large project, the other answers would hold it up.
  await refresh({ queryKey: overviewKey });
  await refresh({ ...everything, predicate: ({ queryKey }) => !partialMatchKey(queryKey, overviewKey) });
}

async function refresh(matching: QueryFilters) {
  // An answer that is still on its way may be from before the change.
  await queryClient.cancelQueries(matching);
  await queryClient.invalidateQueries(matching);
}

export function dropProjectQueries() {
  queryClient.removeQueries(everything);
}
