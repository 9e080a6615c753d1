import { useMutation } from "@tanstack/react-query";
import { PlugZap } from "lucide-react";
import { useState } from "react";
import { api, type workspace } from "@/api";
import { useJob } from "@/state/job";
import { refreshProject, useProjectQuery } from "@/state/queries";
import { Button, ErrorState, errorMessage, Field, Input, Loading, Notice, Row, Stack, sentence, toast } from "@/ui";

const noModel: workspace.ModelChoice = { base_url: "", name: "", key: "" };

/** The chat endpoint that stands in for Devin's model when a prompt hook is tested. */
export function ModelSettings() {
  const { data: saved, error, refetch } = useProjectQuery(["model"], api.Model);
  if (error) return <ErrorState error={error} onRetry={refetch} />;
  return saved ? <ModelForm saved={saved} /> : <Loading />;
}

function ModelForm({ saved }: { saved: workspace.ModelSettings }) {
  const [typed, setTyped] = useState<workspace.ModelChoice>();
  const choice = typed ?? { base_url: saved.base_url, name: saved.name, key: "" };
  const test = useJob<string>();
  const save = useMutation({
    mutationFn: (next: workspace.ModelChoice) => api.SetModel(next).finally(() => refreshProject("model")),
    onSuccess: (_, next) => {
      setTyped(undefined);
      toast.success(next.base_url ? "Model saved" : "Model removed");
    },
  });
  const field = (name: keyof workspace.ModelChoice) => ({
    value: choice[name],
    onChange: ({ target }: { target: HTMLInputElement }) => {
      setTyped({ ...choice, [name]: target.value });
      test.reset();
      save.reset();
    },
  });
  const keepsKey = saved.has_key && choice.base_url === saved.base_url;
  const failure = save.error ?? test.error;

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        save.mutate(choice);
      }}
    >
      <Stack>
        {saved.overruled.length > 0 && (
          <Notice tone="info">The environment sets {saved.overruled.join(", ")}, which tests use instead.</Notice>
        )}
        <Field label="Base URL" hint="Any OpenAI-compatible endpoint: a hosted one, Ollama or llama.cpp.">
          <Input mono placeholder="http://localhost:11434/v1" {...field("base_url")} />
        </Field>
        <Field label="Model">
          <Input mono placeholder="As the endpoint names it" {...field("name")} />
        </Field>
        <Field label="API key" hint="Kept in the system keyring, and sent to this base URL alone.">
          <Input mono type="password" placeholder={keepsKey ? "Saved; type to replace it" : "None"} {...field("key")} />
        </Field>
        <div aria-live="polite" hidden={!failure && !test.data}>
          {failure ? <Notice tone="danger">{sentence(errorMessage(failure))}</Notice> : null}
          {!failure && !test.running && test.data && <Notice tone="success">{test.data}</Notice>}
        </div>
        <Row>
          <Button type="submit" variant="primary" disabled={!typed} busy={save.isPending}>
            Save model
          </Button>
          <Button
            icon={PlugZap}
            busy={test.running}
            onClick={() => test.start((id) => api.TestModel(id, typed ?? noModel))}
          >
            Test connection
          </Button>
          {test.running && <Button onClick={test.cancel}>Cancel</Button>}
          {saved.base_url && (
            <Button variant="ghost" onClick={() => save.mutate(noModel)}>
              Remove model
            </Button>
          )}
        </Row>
      </Stack>
    </form>
  );
}
