import { keepPreviousData } from "@tanstack/react-query";
import { EyeOff, Plus } from "lucide-react";
import { useState } from "react";
import { api, type template } from "@/api";
import { FileField } from "@/components/FileField";
import { change } from "@/components/useChange";
import { showResult } from "@/features/arrange/dialogs";
import { useCommands } from "@/state/commands";
import type { Source } from "@/state/overview";
import { useProjectQuery } from "@/state/queries";
import { Button, Fact, FactList, Kbd, Notice, Page, Stack, sentence } from "@/ui";
import { Contents } from "./Contents";
import { ParamField } from "./ParamField";
import styles from "./templates.module.css";

interface Props {
  template: template.Template;
  sources: readonly Source[];
  file: string;
  onFile: (path: string) => void;
}

export function TemplateDetail({ template, sources, file, onFile }: Props) {
  const [params, setParams] = useState<Record<string, string>>({});
  const request = { name: template.name, file, params };
  const check = useProjectQuery(["template", request], () => api.CheckTemplate(request), {
    placeholderData: keepPreviousData,
    enabled: file !== "",
  }).data;
  // Once it is being added, "already there" would be about this very template.
  const [adding, setAdding] = useState(false);
  const errorAt = (param: string) =>
    !adding && check?.problem && check.param === param ? sentence(check.problem) : "";

  async function add() {
    setAdding(true);
    await showResult(await change(() => api.PreviewTemplate(request), { action: "Add" }));
    setAdding(false);
  }
  const disabled = Boolean(check?.problem);
  useCommands([
    { title: "Add this template", group: "Templates", icon: Plus, shortcut: "Mod+Enter", disabled, run: add },
  ]);

  return (
    <>
      <div className={styles.bar}>
        <h2 className="grow truncate">{template.title}</h2>
        <Button variant="primary" disabled={disabled} onClick={add}>
          Add hook
          <Kbd shortcut="Mod+Enter" />
        </Button>
      </div>
      <Page label="Template">
        <Stack>
          <p>{template.summary}</p>
          <FactList>
            <Fact name="Fires on">{template.events.join(", ")}</Fact>
            <Fact name="Needs">{template.needs.join(", ")}</Fact>
            {template.guard && <Fact name="In doubt">It blocks, and says why</Fact>}
          </FactList>
        </Stack>
        <Stack gap={4}>
          <FileField sources={sources} value={file} error={errorAt("")} onChange={onFile} />
          {template.params.map((param) => (
            <ParamField
              key={param.name}
              param={param}
              value={params[param.name] ?? param.default}
              error={errorAt(param.name)}
              onChange={(value) => setParams({ ...params, [param.name]: value })}
            />
          ))}
        </Stack>
        <Notice icon={EyeOff} title="Its limits">
          {template.limits}
        </Notice>
        <Contents name={template.name} shared={sources.find(({ path }) => path === file)?.scope === "project"} />
      </Page>
    </>
  );
}
