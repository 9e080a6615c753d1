import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { SearchX } from "lucide-react";
import { useMemo, useRef, useState } from "react";
import { api, type template } from "@/api";
import { usualFile } from "@/components/FileField";
import { goBack, navigate, useDestination } from "@/state/navigation";
import { useOverview } from "@/state/overview";
import {
  Badge,
  Button,
  EmptyState,
  ErrorState,
  Loading,
  plural,
  Row,
  SearchInput,
  SplitPane,
  Toolbar,
  View,
  VirtualList,
  type VirtualListHandle,
} from "@/ui";
import { TemplateDetail } from "./TemplateDetail";
import styles from "./templates.module.css";

/** A line of the list: a template, or the name of a use. */
type Line = template.Template | string;

export default function TemplatesView() {
  const start = useDestination("templates");
  const sources = useOverview().data?.sources ?? [];
  const [query, setQuery] = useState("");
  const [name, setName] = useState(start.name);
  const [file, setFile] = useState(start.file);
  const list = useRef<VirtualListHandle>(null);

  const { data, error, refetch } = useQuery({
    queryKey: ["templates", query],
    queryFn: () => api.Templates(query),
    placeholderData: keepPreviousData,
    staleTime: Infinity,
  });
  const lines = useMemo(() => [...Map.groupBy(data ?? [], ({ use }) => use)].flat(2), [data]);
  const chosen = data?.find((each) => each.name === name) ?? data?.[0];

  return (
    <View title="Templates" actions={<Button onClick={goBack}>Back</Button>}>
      <Toolbar>
        <SearchInput
          label="Search templates"
          autoFocus
          className="grow"
          value={query}
          onChange={setQuery}
          onKeyDown={({ key }) => (key === "ArrowDown" || key === "Enter") && list.current?.focus()}
        />
        <span className="small faint">{data && plural(data.length, "template")}</span>
      </Toolbar>
      {error && <ErrorState error={error} onRetry={refetch} />}
      {!error && !data && <Loading />}
      {data && !chosen && (
        <EmptyState icon={SearchX} title="No template matches" next="Try fewer words, or write the hook yourself.">
          <Button onClick={() => navigate("edit", { file })}>New hook</Button>
        </EmptyState>
      )}
      {chosen && (
        <SplitPane id="templates" initial={42}>
          <VirtualList<Line>
            ref={list}
            label="Templates"
            items={lines}
            getKey={(line) => (typeof line === "string" ? line : line.name)}
            rowHeight={(line) => (typeof line === "string" ? 32 : 54)}
            isHeading={(line) => typeof line === "string"}
            selectedKey={chosen.name}
            onSelect={(line) => typeof line !== "string" && setName(line.name)}
            renderRow={(line) =>
              typeof line === "string" ? <div className={styles.use}>{line}</div> : <Entry {...line} />
            }
          />
          <TemplateDetail
            key={chosen.name}
            template={chosen}
            sources={sources}
            file={file ?? usualFile(sources)}
            onFile={setFile}
          />
        </SplitPane>
      )}
    </View>
  );
}

function Entry({ title, summary, prompt }: template.Template) {
  return (
    <div className={styles.entry}>
      <Row>
        <span className={styles.title}>{title}</span>
        {prompt && <Badge>Prompt</Badge>}
      </Row>
      <span className="small muted truncate">{summary}</span>
    </div>
  );
}
