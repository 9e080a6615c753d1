import { queryOptions, useQuery } from "@tanstack/react-query";
import { api, type app } from "@/api";
import { toast } from "@/ui";
import { queryClient } from "./queries";

const preferencesQuery = queryOptions({ queryKey: ["preferences"], queryFn: () => api.Preferences() });

export function usePreferences() {
  return useQuery(preferencesQuery);
}

export async function setPreferences(change: Partial<app.Preferences>) {
  const next = { ...(await queryClient.ensureQueryData(preferencesQuery)), ...change };
  queryClient.setQueryData(preferencesQuery.queryKey, next);
  try {
    await api.SetPreferences(next);
  } catch (error) {
    toast.error(error);
    await queryClient.invalidateQueries(preferencesQuery);
  }
}
