import { Monitor, Moon, Sun } from "lucide-react";
import { setPreferences, usePreferences } from "@/state/preferences";
import { ErrorState, Row, Segmented } from "@/ui";

const themes = [
  { value: "", label: "System", icon: Monitor },
  { value: "light", label: "Light", icon: Sun },
  { value: "dark", label: "Dark", icon: Moon },
];

export function AppearanceSettings() {
  const { data, error, refetch } = usePreferences();
  if (error) return <ErrorState title="The settings could not be read" error={error} onRetry={refetch} />;
  return (
    <Row>
      <span className="grow">Theme</span>
      <Segmented
        label="Theme"
        value={data?.theme ?? ""}
        options={themes}
        onChange={(theme) => setPreferences({ theme })}
      />
    </Row>
  );
}
