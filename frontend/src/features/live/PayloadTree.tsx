import { ChevronRight } from "lucide-react";
import { useState } from "react";
import type { workspace } from "@/api";
import { grouped, LinkButton, plural } from "@/ui";
import styles from "./PayloadTree.module.css";

// A payload can hold a whole file or thousands of items, so both come a part at a time.
const [itemsAtOnce, charactersAtOnce] = [50, 600];
const openLevels = 2;

/** A payload's members, nested as they are, with strings decoded. */
export function PayloadTree({ nodes, level = 0 }: { nodes: workspace.PayloadNode[]; level?: number }) {
  const [shown, setShown] = useState(itemsAtOnce);
  return (
    <ul className={level === 0 ? styles.tree : styles.branch}>
      {nodes.slice(0, shown).map((node, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: JSON may repeat a key, and a record never changes.
        <li key={index}>{node.children.length > 0 ? <Branch node={node} level={level} /> : <Leaf node={node} />}</li>
      ))}
      {nodes.length > shown && (
        <li className={styles.leaf}>
          <LinkButton onClick={() => setShown(shown * 4)}>Show more ({grouped(nodes.length - shown)} left)</LinkButton>
        </li>
      )}
    </ul>
  );
}

function Branch({ node, level }: { node: workspace.PayloadNode; level: number }) {
  const [open, setOpen] = useState(level < openLevels);
  return (
    <>
      <button type="button" aria-expanded={open} className={styles.toggle} onClick={() => setOpen(!open)}>
        <ChevronRight />
        <span className={styles.key}>{node.key}</span>
        {!open && <span className="faint">{plural(node.children.length, node.kind === "list" ? "item" : "key")}</span>}
      </button>
      {open && <PayloadTree nodes={node.children} level={level + 1} />}
    </>
  );
}

const emptyValues: Record<string, string> = { object: "{}", list: "[]", string: '""' };

function Leaf({ node: { key, kind, text } }: { node: workspace.PayloadNode }) {
  const [shown, setShown] = useState(charactersAtOnce);
  return (
    <div className={styles.leaf}>
      <span className={styles.key}>{key}</span>{" "}
      <span className={kind === "string" ? styles.string : styles.literal}>
        {text.slice(0, shown) || emptyValues[kind]}
      </span>
      {text.length > shown && (
        <div>
          <LinkButton onClick={() => setShown(shown * 8)}>
            Show more ({grouped(text.length - shown)} characters left)
          </LinkButton>
        </div>
      )}
    </div>
  );
}
