import { useState } from "react";
import { api, type workspace } from "@/api";
import ChangeDialog from "@/components/ChangeDialog";
import { FileLocation } from "@/components/FileLocation";
import { hookSummary } from "@/state/overview";
import { Card, openDialog, plural, RadioGroup, Stack, Switch } from "@/ui";
import styles from "./sources.module.css";

const maxListed = 5;

const reaches = [
  { value: "local", label: "This project, for me", hint: ".devin/config.local.json, which stays out of Git" },
  { value: "project", label: "This project, for the team", hint: ".devin/config.json" },
  { value: "user", label: "All my projects", hint: "Your own Devin config; a project's setting overrules it" },
];

/** read_config_from.claude: its value, the files that set it, and the hooks that hang on it. */
export function ClaudeSwitch({ overview }: { overview: workspace.Overview }) {
  const { read_claude: on, read_claude_settings: settings } = overview;
  const claudeFiles = new Set(overview.sources.filter(({ claude }) => claude).map(({ path }) => path));
  const affected = overview.hooks.filter(({ source }) => claudeFiles.has(source));
  const flip = () =>
    openDialog<unknown>((close) => <FlipDialog on={!on} scope={settings[0]?.scope ?? "local"} onClose={close} />);

  return (
    <Card>
      <Stack>
        <Switch
          label="Devin reads Claude Code's files"
          checked={on}
          onChange={flip}
          hint={
            <>
              {settings.length === 0 && "No file sets read_config_from.claude, so it is on."}
              {settings.map(({ source, name, line, on }, index) => (
                <p key={source}>
                  {index === 0 ? "Decided by " : "This overrules "}
                  <FileLocation path={source} name={name} line={line} />
                  {index > 0 && `, which says ${on ? "on" : "off"}`}.
                </p>
              ))}
            </>
          }
        />
        <div className={styles.affected}>
          {affected.length === 0
            ? "Claude Code's files hold no hooks."
            : `Turning it ${on ? "off would drop" : "on would add"} ${plural(affected.length, "hook")}:`}
          <ul aria-label="Hooks in Claude Code's files">
            {affected.slice(0, maxListed).map((hook) => (
              <li key={hook.id} className="truncate">
                {hook.event} <code>{hookSummary(hook)}</code>
              </li>
            ))}
            {affected.length > maxListed && <li>and {affected.length - maxListed} more</li>}
          </ul>
        </div>
      </Stack>
    </Card>
  );
}

function FlipDialog({ on, scope: deciding, onClose }: { on: boolean; scope: string; onClose: () => void }) {
  const [scope, setScope] = useState(deciding);
  return (
    <ChangeDialog
      title={on ? "Read Claude Code's files" : "Stop reading Claude Code's files"}
      preview={() => api.PreviewClaude(on, scope)}
      inputs={[scope]}
      onClose={onClose}
    >
      <RadioGroup
        label="For this project, or for all your projects?"
        value={scope}
        options={reaches}
        onChange={setScope}
      />
    </ChangeDialog>
  );
}
