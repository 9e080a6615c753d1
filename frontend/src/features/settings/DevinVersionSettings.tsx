import { api } from "@/api";
import { DevinVersion } from "@/features/sources/DevinVersion";
import { useOverview } from "@/state/overview";
import { refreshProject } from "@/state/queries";
import { Stack } from "@/ui";
import { TextSetting } from "./TextSetting";

export function DevinVersionSettings() {
  const overview = useOverview().data;
  if (!overview) return null;
  const chosen = overview.devin_version_origin === "chosen";
  return (
    <Stack>
      <DevinVersion overview={overview} />
      <TextSetting
        label="Devin version"
        hint="Leave it empty for the team's version, else the installed one, else the newest known."
        placeholder={chosen ? undefined : overview.devin_version}
        value={chosen ? overview.devin_version : ""}
        onSave={(version) => api.ChooseDevinVersion(version).then(() => refreshProject())}
      />
    </Stack>
  );
}
