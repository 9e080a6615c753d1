import { keepPreviousData } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { api, type workspace } from "@/api";
import { useProjectQuery } from "@/state/queries";

const pauseInTyping = 120;

interface Draft {
  /** The file as it was at the first keystroke. */
  base: string;
  text: string;
}

/**
 * The text in an editor. Until the user types, it follows the file. From then on it is theirs,
 * and the backend says whether it still fits what the file has become.
 */
export function useTextDraft(file: workspace.TextFile) {
  const [typed, setTyped] = useState<Draft>();
  const untouched = file.exists ? file.text : file.start;
  const base = typed?.base ?? file.text;
  const text = typed?.text ?? untouched;

  const [judged, setJudged] = useState({ base, text, revision: 0 });
  useEffect(() => {
    if (judged.base === base && judged.text === text) return;
    const timer = setTimeout(() => setJudged({ base, text, revision: judged.revision + 1 }), pauseInTyping);
    return () => clearTimeout(timer);
  }, [base, text, judged]);

  const check = useProjectQuery(
    ["text check", file.path, judged.revision],
    async () => ({ ...(await api.CheckText(file.path, judged.base, judged.text)), ...judged }),
    { placeholderData: keepPreviousData, gcTime: 0 },
  );

  return {
    base,
    text,
    check,
    dirty: typed !== undefined,
    /** Set only while the draft and the file both differ from what was opened. */
    rival: typed && check.data?.base === base && check.data.outdated ? check.data : undefined,
    type: (next: string) => setTyped(next === untouched ? undefined : { base, text: next }),
    /** Makes the draft replace the file as it is now, whatever another program wrote. */
    overrule: () => setTyped({ base: file.text, text }),
    discard: () => setTyped(undefined),
  };
}

export type TextDraft = ReturnType<typeof useTextDraft>;
