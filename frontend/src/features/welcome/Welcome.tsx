import { Folder, FolderOpen, Sparkles, X } from "lucide-react";
import type { app } from "@/api";
import { Logo } from "@/components/Logo";
import { chooseProject, forgetProject, openDemo, openProject } from "@/state/session";
import { IconButton, Kbd, Notice } from "@/ui";
import styles from "./Welcome.module.css";

export default function Welcome({ session: { recents, failure } }: { session: app.Session }) {
  return (
    <main className={styles.welcome}>
      <div className={styles.column}>
        <header className={styles.header}>
          <Logo size={56} />
          <h1>Hookbench</h1>
          <p className="muted">See which hooks Devin will run, prove that they work, and change them safely.</p>
        </header>
        {failure && <Notice tone="danger">{failure}</Notice>}
        <div className={styles.starts}>
          <button type="button" className={styles.start} onClick={chooseProject}>
            <FolderOpen />
            <strong>Open a project…</strong>
            <Kbd shortcut="Mod+O" />
            <span>Choose its folder, or drop the folder on this window.</span>
          </button>
          <button type="button" className={styles.start} onClick={openDemo}>
            <Sparkles />
            <strong>Try the demo</strong>
            <span>A small project with two mistakes to find. It touches none of your files.</span>
          </button>
        </div>
        {recents.length > 0 && (
          <section aria-label="Recent projects">
            <h2 className={styles.heading}>Recent</h2>
            <ul>
              {recents.map(({ dir, name, short }) => (
                <li key={dir} className={styles.recent}>
                  <button type="button" className={styles.open} title={dir} onClick={() => openProject(dir)}>
                    <Folder className="faint" />
                    <span className="truncate">{name}</span>
                    <span className="grow truncate small faint">{short}</span>
                  </button>
                  <IconButton icon={X} size="sm" label={`Forget ${name}`} onClick={() => forgetProject(dir)} />
                </li>
              ))}
            </ul>
          </section>
        )}
      </div>
    </main>
  );
}
