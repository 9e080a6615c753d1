import { useQuery } from "@tanstack/react-query";
import { Ban, Check } from "lucide-react";
import { api } from "@/api";
import { CodeBlock, errorMessage, Loading, Notice, Section, sentence } from "@/ui";
import styles from "./templates.module.css";

/** What a template brings along: its cases, and its script or prompt. */
export function Contents({ name, shared }: { name: string; shared: boolean }) {
  const { data, error } = useQuery({
    queryKey: ["template", name],
    queryFn: () => api.DescribeTemplate(name),
    staleTime: Infinity,
  });
  if (error) return <Notice tone="danger">{sentence(errorMessage(error))}</Notice>;
  if (!data) return <Loading />;
  return (
    <>
      <Section
        title="Cases"
        hint={
          shared ? "Added as saved tests, for the team and for CI." : "Saved as tests only with a file of the team's."
        }
      >
        <ul className={styles.cases}>
          {data.cases.map((each) => (
            <li key={each.name} data-verdict={each.verdict}>
              {each.verdict === "block" ? <Ban /> : <Check />}
              {each.name}
            </li>
          ))}
        </ul>
      </Section>
      {data.script ? (
        <Section title="Script" hint="One file, yours to read and change. It runs without Hookbench.">
          <div className={styles.script}>
            <CodeBlock label="script" text={data.script} />
          </div>
        </Section>
      ) : (
        <Section title="Prompt">
          <CodeBlock label="prompt" text={data.prompt} />
        </Section>
      )}
    </>
  );
}
