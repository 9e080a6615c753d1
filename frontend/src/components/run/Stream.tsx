import type { hook } from "@/api";
import { CodeBlock, Stack } from "@/ui";

interface Props {
  name: string;
  text: string;
  /** The same text in parts, of which the stray ones are marked. */
  parts?: readonly hook.OutputPart[];
}

// Longer output is paged by CodeBlock, which it can do only for plain text.
const longestMarked = 20_000;

/** What a hook wrote to stdout or stderr; nothing at all if it wrote nothing. */
export function Stream({ name, text, parts = [] }: Props) {
  if (!text) return null;
  const marked = text.length <= longestMarked && parts.some(({ stray }) => stray);
  return (
    <Stack gap={1}>
      <span className="small faint">
        {name}
        {marked && ", with its stray bytes marked"}
      </span>
      <CodeBlock label={name} text={text} maxHeight={200}>
        {marked
          ? parts.map((part, index) =>
              // biome-ignore lint/suspicious/noArrayIndexKey: the parts never change.
              part.stray ? <mark key={index}>{part.text.replaceAll("\uFEFF", "[BOM]")}</mark> : part.text,
            )
          : undefined}
      </CodeBlock>
    </Stack>
  );
}
