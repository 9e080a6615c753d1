import { Braces, FileCode, FilePlus } from "lucide-react";
import { api } from "@/api";
import { useCommands } from "@/state/commands";
import { navigate } from "@/state/navigation";
import type { Hook } from "@/state/overview";
import { useProjectQuery } from "@/state/queries";
import { Button, cx, Row } from "@/ui";
import styles from "./text.module.css";

/** The ways from a hook to its text: the scripts that it names, and its own file. */
export function HookFiles({ hook }: { hook: Hook }) {
  const scripts = useProjectQuery(["scripts", hook.id], () => api.Scripts(hook.id)).data ?? [];
  const editScript = (path?: string) => navigate("text", { path, hookId: hook.id });
  const editJSON = () => navigate("text", { path: hook.source, line: hook.line });
  useCommands([
    { title: "Edit as JSON", group: "Hooks", icon: Braces, shortcut: "Shift+E", run: editJSON },
    {
      title: "Edit the hook's script",
      group: "Hooks",
      icon: FileCode,
      shortcut: "S",
      disabled: scripts.length === 0,
      run: () => editScript(scripts[0]?.path),
    },
  ]);
  return (
    <Row wrap>
      {scripts.map(({ path, name, missing }) => (
        <Button key={path} size="sm" icon={missing ? FilePlus : FileCode} title={name} onClick={() => editScript(path)}>
          <span className={cx("truncate", styles.scriptName)}>
            {missing ? "Create" : "Edit"} {name.split("/").at(-1)}
          </span>
        </Button>
      ))}
      <Button size="sm" icon={Braces} onClick={editJSON}>
        Edit as JSON
      </Button>
    </Row>
  );
}
