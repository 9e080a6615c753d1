import { ChevronsUpDown, Keyboard, Search } from "lucide-react";
import type { app } from "@/api";
import { Logo } from "@/components/Logo";
import type { ViewId } from "@/state/destinations";
import { navigate } from "@/state/navigation";
import { Badge, cx, Kbd, keyCaps } from "@/ui";
import styles from "./Rail.module.css";
import { openPalette, openProjectSwitcher, openShortcuts } from "./useShellCommands";
import { type ViewEntry, views } from "./views";

export function Rail({ project, current }: { project: app.Project; current: ViewId }) {
  const links = (place: ViewEntry["rail"]) =>
    views
      .filter(({ rail }) => rail === place)
      .map(({ id, title, icon: Icon, shortcut, Marker }) => (
        <button
          key={id}
          type="button"
          className={styles.link}
          title={shortcut && keyCaps(shortcut).join(" ")}
          aria-current={id === current ? "page" : undefined}
          onClick={() => navigate(id)}
        >
          <Icon />
          <span className="grow truncate">{title}</span>
          {Marker && <Marker />}
        </button>
      ));

  return (
    <aside className={styles.rail}>
      <button
        type="button"
        className={cx(styles.link, styles.project)}
        title={project.dir}
        aria-label={`Switch project: ${project.name}`}
        onClick={openProjectSwitcher}
      >
        <Logo size={20} />
        <span className="grow truncate">{project.name}</span>
        {project.demo && <Badge tone="accent">Demo</Badge>}
        <ChevronsUpDown />
      </button>
      <button type="button" className={cx(styles.link, styles.palette)} onClick={openPalette}>
        <Search />
        <span className="grow truncate">Commands</span>
        <Kbd shortcut="Mod+K" />
      </button>
      <nav aria-label="Views" className={styles.views}>
        {links("top")}
        <div className="grow" />
        {links("bottom")}
      </nav>
      <button type="button" className={styles.link} onClick={openShortcuts}>
        <Keyboard />
        Shortcuts
      </button>
    </aside>
  );
}
