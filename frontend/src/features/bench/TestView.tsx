import { Tabs, View } from "@/ui";
import { useArrival, useBench } from "./state";
import { benchTabs } from "./tabs";

export default function TestView() {
  useArrival();
  const tab = useBench((bench) => bench.tab);
  const Component = benchTabs.find(({ value }) => value === tab)?.Component;
  return (
    <View title="Test">
      <Tabs label="Kinds of test" value={tab} tabs={benchTabs} onChange={(next) => useBench.setState({ tab: next })}>
        {Component && <Component />}
      </Tabs>
    </View>
  );
}
