import { api } from "@/api";
import { navigate } from "@/state/navigation";
import { LinkButton, toast } from "@/ui";
import styles from "./FileLocation.module.css";

/** Opens a file in the user's own editor, and says so if that fails. */
export function openInEditor(path: string, line = 1, column = 1) {
  const action = { label: "Choose an editor", onClick: () => navigate("settings", { section: "editor" }) };
  api.OpenInEditor(path, line, column).catch((error) => toast.error(error, { action }));
}

interface Props {
  path: string;
  /** The short form of the path. */
  name: string;
  line?: number;
  column?: number;
}

/** `file:line`, as a link to that place in the user's editor. */
export function FileLocation({ path, name, line, column }: Props) {
  return (
    <LinkButton
      className={styles.location}
      title={`Open ${path} in my editor`}
      onClick={() => openInEditor(path, line, column)}
    >
      {[name, line, column].filter(Boolean).join(":")}
    </LinkButton>
  );
}
