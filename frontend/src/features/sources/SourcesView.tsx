import { CircleCheck, CircleDashed, CircleSlash, CircleX, FileText, type LucideIcon, Pencil } from "lucide-react";
import { FileLocation } from "@/components/FileLocation";
import { scopes } from "@/components/scopes";
import { MigrateButton } from "@/features/migrate/MigrateButton";
import { navigate } from "@/state/navigation";
import { type Source, useOverview } from "@/state/overview";
import {
  Button,
  cx,
  ErrorState,
  IconButton,
  LinkButton,
  Loading,
  Page,
  plural,
  Section,
  Status,
  sentence,
  type Tone,
  View,
} from "@/ui";
import { ClaudeSwitch } from "./ClaudeSwitch";
import { DevinVersion } from "./DevinVersion";
import styles from "./sources.module.css";

const states: Record<string, { label: string; tone: Tone; icon: LucideIcon }> = {
  loaded: { label: "Loaded", tone: "success", icon: CircleCheck },
  missing: { label: "Missing", tone: "neutral", icon: CircleDashed },
  skipped: { label: "Skipped", tone: "warning", icon: CircleSlash },
  rejected: { label: "Rejected", tone: "danger", icon: CircleX },
};

export default function SourcesView() {
  const { data: overview, error, refetch } = useOverview();
  return (
    <View title="Sources" actions={<MigrateButton />}>
      {error && <ErrorState error={error} onRetry={refetch} />}
      {!error && !overview && <Loading />}
      {!error && overview && (
        <Page label="Sources" narrow>
          <Section
            title="Hook files"
            hint="Hooks from all files add up; none overrides another. Devin also loads hooks from plugins and from Windsurf, which Hookbench does not read."
          >
            <div className={styles.files}>
              {Object.entries(scopes).map(([scope, { label, audience }]) => (
                <section key={scope} aria-label={`${label} files`}>
                  <h3 className={styles.scope}>
                    {label} <span className="faint">{audience}</span>
                  </h3>
                  <ul>
                    {overview.sources
                      .filter((source) => source.scope === scope)
                      .map((source) => (
                        <File key={source.path} source={source} />
                      ))}
                  </ul>
                </section>
              ))}
            </div>
          </Section>
          <Section title="Claude Code">
            <ClaudeSwitch overview={overview} />
          </Section>
          <Section
            title="Devin version"
            actions={
              <Button size="sm" onClick={() => navigate("settings", { section: "devin" })}>
                Change
              </Button>
            }
          >
            <DevinVersion overview={overview} />
          </Section>
        </Page>
      )}
    </View>
  );
}

function File({ source }: { source: Source }) {
  const state = states[source.state];
  const missing = source.state === "missing";
  return (
    <li className={styles.file}>
      <FileText className="faint" />
      <div className="grow">
        {missing ? (
          <code className="faint">{source.name}</code>
        ) : (
          <FileLocation path={source.path} name={source.name} />
        )}
        {source.claude && <span className={cx(styles.reader, "small faint")}>also Claude Code</span>}
        {source.why && <p className="small muted">{sentence(source.why)}</p>}
      </div>
      <span className={styles.count}>
        {source.hooks > 0 && (
          <LinkButton onClick={() => navigate("hooks", { file: source.path })}>
            {plural(source.hooks, "hook")}
          </LinkButton>
        )}
        {source.hooks === 0 && source.state === "loaded" && "No hooks"}
      </span>
      <span className={styles.state}>
        {state && (
          <Status tone={state.tone} icon={state.icon}>
            {state.label}
          </Status>
        )}
      </span>
      <IconButton
        icon={Pencil}
        size="sm"
        label={`Edit ${source.name}`}
        onClick={() => navigate("text", { path: source.path })}
      />
    </li>
  );
}
