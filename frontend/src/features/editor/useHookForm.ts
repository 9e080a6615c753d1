import { keepPreviousData } from "@tanstack/react-query";
import { useEffect, useMemo, useState } from "react";
import { api, type workspace } from "@/api";
import { usualFile } from "@/components/FileField";
import type { Destinations } from "@/state/destinations";
import type { Hook } from "@/state/overview";
import { useProjectQuery } from "@/state/queries";
import { blankFields, differences, draftOf, type Fields, fieldsOf } from "./draft";

/** What the form was filled from. */
export interface Origin {
  /** Empty for a new hook. */
  id: string;
  file: string;
  fields: Fields;
  /** The ids that stood in the file then, none of which can be this hook's successor. */
  neighbours: string[];
}

function originOf(hook: Hook, hooks: readonly Hook[]): Origin {
  const neighbours = hooks.filter(({ source }) => source === hook.source).map(({ id }) => id);
  return { id: hook.id, file: hook.source, fields: fieldsOf(hook), neighbours };
}

const whileTyping = { placeholderData: keepPreviousData, gcTime: 0 };
const pauseMs = 250;

/** The request as it stood at the last pause in typing. */
function usePause(request: workspace.DraftRequest): workspace.DraftRequest {
  const [settled, settle] = useState(request);
  useEffect(() => {
    const timer = setTimeout(settle, pauseMs, request);
    return () => clearTimeout(timer);
  }, [request]);
  return settled;
}

/** The form's state, and what the backend says about it. Changes to the files never touch the draft. */
export function useHookForm({ hooks, sources }: workspace.Overview, start: Destinations["edit"]) {
  const [origin, setOrigin] = useState<Origin>(() => {
    const hook = hooks.find(({ id }) => id === start.hookId);
    if (hook) return originOf(hook, hooks);
    return { id: "", file: start.file ?? usualFile(sources), fields: blankFields(start.event), neighbours: [] };
  });
  const [file, setFile] = useState(origin.file);
  const [fields, setFields] = useState(origin.fields);
  const [typed, setTyped] = useState(false);

  const request = useMemo(
    () => ({ hook_id: origin.id, file, draft: draftOf(fields), typed }),
    [origin, file, fields, typed],
  );
  const check = useProjectQuery(["fields", request], () => api.CheckFields(request), whileTyping);
  const settled = usePause(request);
  const outlook = useProjectQuery(["draft", settled], () => api.CheckDraft(settled), whileTyping).data;

  const saved = hooks.find(({ id }) => id === origin.id);
  return {
    origin,
    file,
    fields,
    typed,
    request,
    check,
    /** What saving would meet. It follows the fields a moment later. */
    outlook,
    dirty: differences(origin.fields, fields).length > 0 || (origin.id !== "" && file !== origin.file),
    /** Another program has changed or removed the hook. A new timeout alone leaves its id as it was. */
    overtaken: origin.id !== "" && (!saved || differences(origin.fields, fieldsOf(saved)).length > 0),
    setFile,
    setTyped,
    update: (change: Partial<Fields>) => setFields((before) => ({ ...before, ...change })),
    /** Goes on from the hook as it is now, or without one as a new hook. */
    restart(hook: Hook | undefined, next: Fields) {
      setOrigin(hook ? originOf(hook, hooks) : { ...origin, id: "", fields: blankFields() });
      setFields(next);
      setTyped(typed && next.command === fields.command);
    },
  };
}

export type HookForm = ReturnType<typeof useHookForm>;
