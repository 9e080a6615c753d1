import { useQuery } from "@tanstack/react-query";
import { api } from "@/api";
import { setPreferences, usePreferences } from "@/state/preferences";
import { TextSetting } from "./TextSetting";

export function EditorSettings() {
  const editor = usePreferences().data?.editor ?? "";
  const detected = useQuery({ queryKey: ["detected editor"], queryFn: () => api.DetectedEditor() }).data;
  const otherwise = detected ? "Leave it empty for the editor that was found." : "No editor was found on this machine.";
  return (
    <TextSetting
      label="Editor command"
      hint={`{file}, {line} and {column} are filled in. ${otherwise}`}
      placeholder={detected || "code --goto {file}:{line}:{column}"}
      value={editor}
      onSave={(editor) => setPreferences({ editor })}
    />
  );
}
