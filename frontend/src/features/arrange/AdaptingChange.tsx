import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useId, useState } from "react";
import type { edit, workspace } from "@/api";
import ChangeDialog from "@/components/ChangeDialog";
import { Checkbox, sentence } from "@/ui";

interface Props {
  title?: string;
  action: string;
  unchanged?: string;
  to: Omit<edit.Target, "adapt">;
  preview: (to: edit.Target) => Promise<workspace.Preview>;
  onClose: (saved?: workspace.Preview) => void;
  children?: ReactNode;
}

/** A change that brings hooks to a file, with the offer of the matcher and variable that work there. */
export function AdaptingChange({ to, preview, children, ...dialog }: Props) {
  const [adapt, setAdapt] = useState(true);
  const offers = useQuery({
    queryKey: ["offers", useId(), to],
    queryFn: async () => (await preview({ ...to, adapt: false })).offers,
    gcTime: 0,
  }).data;
  return (
    <ChangeDialog {...dialog} inputs={[to, adapt]} preview={() => preview({ ...to, adapt })}>
      {children}
      {offers && offers.length > 0 && (
        <Checkbox
          label="Use what works in that file"
          hint={sentence(offers.join("; "))}
          checked={adapt}
          onChange={setAdapt}
        />
      )}
    </ChangeDialog>
  );
}
