import { useEffect } from "react";
import { useDestination } from "@/state/navigation";
import { useSession } from "@/state/session";
import { Card, ErrorBoundary, Page, Section, View } from "@/ui";
import { settingsSections } from "./sections";

export default function SettingsView() {
  const { section } = useDestination("settings");
  const release = useSession().data?.release;
  useEffect(() => void document.getElementById(`settings-${section}`)?.scrollIntoView({ block: "center" }), [section]);
  return (
    <View title="Settings" actions={<span className="small faint">Hookbench {release}</span>}>
      <Page label="Settings" narrow>
        {settingsSections.map(({ id, title, hint, Component }) => (
          <Section key={id} title={title} hint={hint}>
            <Card id={`settings-${id}`}>
              <ErrorBoundary>
                <Component />
              </ErrorBoundary>
            </Card>
          </Section>
        ))}
      </Page>
    </View>
  );
}
