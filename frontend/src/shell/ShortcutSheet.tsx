import { useState } from "react";
import { listedCommands } from "@/state/commands";
import { Button, Dialog, Kbd } from "@/ui";
import styles from "./ShortcutSheet.module.css";

const listKeys = [
  { group: "In a list", title: "Next row", shortcut: "ArrowDown" },
  { group: "In a list", title: "Select several", shortcut: "Shift+ArrowDown" },
  { group: "In a list", title: "Open the row", shortcut: "Enter" },
];

export default function ShortcutSheet({ onClose }: { onClose: () => void }) {
  const [commands] = useState(listedCommands);
  const bound = [...commands, ...listKeys].flatMap(({ shortcut, title, group }) =>
    shortcut ? { shortcut, title, group } : [],
  );
  return (
    <Dialog
      title="Keyboard shortcuts"
      description="Those of this view, and those that work everywhere."
      size="lg"
      onClose={onClose}
      footer={
        <Button data-autofocus onClick={() => onClose()}>
          Done
        </Button>
      }
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
      <div tabIndex={0} className={styles.sheet}>
        {[...Map.groupBy(bound, ({ group }) => group)].map(([group, members]) => (
          <section key={group}>
            <h3>{group}</h3>
            <dl>
              {members.map(({ title, shortcut }) => (
                <div key={title}>
                  <dt>{title}</dt>
                  <dd>
                    <Kbd shortcut={shortcut} spoken />
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
