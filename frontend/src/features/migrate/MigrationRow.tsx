import { ArrowRight, ShieldOff, Wrench } from "lucide-react";
import type { workspace } from "@/api";
import { FileLocation } from "@/components/FileLocation";
import { navigate } from "@/state/navigation";
import { shortCommand } from "@/state/overview";
import { Badge, Card, LinkButton, Row, Stack, sentence } from "@/ui";
import styles from "./migrate.module.css";

const sorts: Record<string, string> = {
  "never-fires": "Loads but never fires",
  "lacks-data": "Fires but lacks data",
  "no-such-event": "No such event",
  "not-loaded": "Not loaded",
  served: "Already served by a Devin hook",
  works: "Works as it is",
};

interface Props {
  item: workspace.MigrationItem;
  /** The first of its sort carries the heading. */
  first: boolean;
}

export function MigrationRow({ item, first }: Props) {
  return (
    <div className={styles.row}>
      {first && (
        <h2 className={styles.heading}>
          {sorts[item.sort]}
          {item.lost_guard && (
            <Badge tone="danger" icon={ShieldOff}>
              Lost guards
            </Badge>
          )}
        </h2>
      )}
      <Card>
        <Stack gap={2}>
          <Row wrap>
            <LinkButton onClick={() => navigate("hooks", { hookId: item.id })}>{item.event}</LinkButton>
            {item.matcher && <Badge mono>{item.matcher}</Badge>}
            {item.new_matcher && <Becomes text={item.new_matcher} />}
            <span className={styles.place}>
              <FileLocation path={item.file} name={item.name} line={item.line} />
            </span>
          </Row>
          <Row>
            <code className="truncate" title={item.command}>
              {shortCommand(item.command)}
            </code>
            {item.new_command && <Becomes text={item.new_command} />}
          </Row>
          {item.why && <p className="small muted">{sentence(item.why)}</p>}
          <Chores chores={item.chores} />
        </Stack>
      </Card>
    </div>
  );
}

export function Chores({ chores }: { chores: readonly workspace.Chore[] }) {
  return chores.map(({ text, file, name, line, column }) => (
    <p key={`${file}:${line}:${column}:${text}`} className={styles.chore}>
      <Wrench aria-label="To do" />
      <span>
        {text} <FileLocation path={file} name={name} line={line} />
      </span>
    </p>
  ));
}

function Becomes({ text }: { text: string }) {
  return (
    <>
      <ArrowRight aria-label="becomes" className="faint" />
      <Badge mono tone="success" title={text}>
        {text}
      </Badge>
    </>
  );
}
