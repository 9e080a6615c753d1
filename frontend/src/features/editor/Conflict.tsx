import { api } from "@/api";
import { navigate } from "@/state/navigation";
import type { Hook } from "@/state/overview";
import { useProjectQuery } from "@/state/queries";
import { Button, errorMessage, Notice, Row, Stack, sentence, Table } from "@/ui";
import { differences, draftOf, type Fields, fieldsOf, labels, reapply } from "./draft";
import styles from "./editor.module.css";
import type { HookForm } from "./useHookForm";

/** Shows both sides when another program has changed the hook under the draft. */
export function Conflict({ form, hooks }: { form: HookForm; hooks: readonly Hook[] }) {
  const { origin, fields } = form;
  const rival = useProjectQuery(
    ["rival", origin.id],
    () => api.FindRival(origin.file, draftOf(origin.fields), origin.neighbours),
    { gcTime: 0 },
  );
  if (rival.error) return <Notice tone="danger">{sentence(errorMessage(rival.error))}</Notice>;
  if (!rival.data) return null;

  const current = hooks.find(({ id }) => id === origin.id) ?? hooks.find(({ id }) => id === rival.data.hook_id);
  if (!current) {
    return (
      <Notice tone="warning" title="This hook is no longer in its file">
        <Stack gap={2} role="alert">
          <p>Another program removed it, or left the file unreadable. Your draft is still here.</p>
          <Row wrap>
            <Button onClick={() => form.restart(undefined, fields)}>Keep it as a new hook</Button>
            <Button onClick={() => navigate("hooks")}>Leave</Button>
          </Row>
        </Stack>
      </Notice>
    );
  }

  const theirs = fieldsOf(current);
  const mine = reapply(origin.fields, fields, theirs);
  return (
    <Notice tone="warning" title="Another program changed this hook">
      <Stack gap={2} role="alert">
        <Table aria-label="Both versions" className={styles.sides}>
          <thead>
            <tr>
              <td />
              <th>In the file</th>
              <th>In your draft</th>
            </tr>
          </thead>
          <tbody>
            {differences(theirs, fields).map((key) => (
              <tr key={key}>
                <th scope="row">{labels[key]}</th>
                <Value value={theirs[key]} />
                <Value value={fields[key]} />
              </tr>
            ))}
          </tbody>
        </Table>
        <Row wrap>
          {form.dirty && <Button onClick={() => form.restart(current, mine)}>Apply my changes on top</Button>}
          <Button onClick={() => form.restart(current, theirs)}>Take the file's version</Button>
        </Row>
      </Stack>
    </Notice>
  );
}

function Value({ value }: { value: Fields[keyof Fields] }) {
  return <td>{value === "" ? <span className="faint">empty</span> : <code>{String(value)}</code>}</td>;
}
