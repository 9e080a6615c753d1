import { queryOptions, useQuery } from "@tanstack/react-query";
import { api, type app } from "@/api";
import { dismissDialogs, toast } from "@/ui";
import { mayLeave } from "./drafts";
import { resetProjectStores } from "./projectStore";
import { dropProjectQueries, queryClient } from "./queries";

export const sessionQuery = queryOptions({ queryKey: ["session"], queryFn: () => api.Session(), staleTime: Infinity });

/** The open project, if any, and the recent ones. */
export function useSession() {
  return useQuery(sessionQuery);
}

/** The open project, for the views, which are drawn only when there is one. */
export function useProject(): app.Project {
  const project = useSession().data?.project;
  if (!project) throw new Error("No project is open.");
  return project;
}

async function switchProject(open: () => Promise<app.Session>) {
  try {
    if (!(await mayLeave())) return;
    const session = await open();
    if (session.project?.opening !== queryClient.getQueryData(sessionQuery.queryKey)?.project?.opening) {
      dismissDialogs();
      dropProjectQueries();
      resetProjectStores();
    }
    queryClient.setQueryData(sessionQuery.queryKey, session);
  } catch (error) {
    toast.error(error);
  }
}

export const openProject = (path: string) => switchProject(() => api.OpenProject(path));
export const chooseProject = () => switchProject(api.ChooseProject);
export const openDemo = () => switchProject(api.OpenDemo);
export const resetDemo = () => switchProject(api.ResetDemo);
export const closeProject = () => switchProject(api.CloseProject);

export async function forgetProject(dir: string) {
  await api.ForgetProject(dir).then((session) => queryClient.setQueryData(sessionQuery.queryKey, session), toast.error);
}
