import { CircleCheck } from "lucide-react";
import type { workspace } from "@/api";
import { ProblemList } from "@/components/ProblemList";
import { errorMessage, Kbd, Notice, Section, Status, sentence } from "@/ui";
import type { TextDraft } from "./useTextDraft";

interface Props {
  file: workspace.TextFile;
  check: TextDraft["check"];
  onSelect: (problem: workspace.Problem) => void;
}

export function TextProblems({ file, check: { data, error }, onSelect }: Props) {
  return (
    <>
      <Section title="Problems">
        {error && <Notice tone="danger">{sentence(errorMessage(error))}</Notice>}
        {data && <ProblemList problems={data.problems} onSelect={onSelect} />}
        {data?.problems.length === 0 && (
          <Status tone="success" icon={CircleCheck}>
            None found in this text
          </Status>
        )}
      </Section>
      {!file.script && (
        <Section title="Help">
          <p className="small muted">
            <Kbd shortcut="Ctrl+Space" /> offers what fits at the cursor. Point at a key to read what it does.
          </p>
          <p className="small muted">
            {file.hooks_only
              ? "The rest of this file is Claude Code's account data. It is never shown, and stays as it is."
              : "Saving keeps the file's line ends, and every line that you did not touch."}
          </p>
        </Section>
      )}
    </>
  );
}
