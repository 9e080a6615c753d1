import { BookmarkPlus } from "lucide-react";
import { Button, lazy, openDialog } from "@/ui";

const SaveTestDialog = lazy(() => import("./SaveTestDialog"));

/** What becomes a test: an event's text, or the record with that `seq`. */
export interface TestOrigin {
  event?: string;
  seq?: number;
  /** The one hook that the test runs; without it, every shared hook. */
  hookId?: string;
}

export function SaveAsTest(origin: TestOrigin) {
  const open = () => openDialog((close) => <SaveTestDialog {...origin} onClose={() => close()} />);
  return (
    <Button size="sm" icon={BookmarkPlus} onClick={open}>
      Save as test
    </Button>
  );
}
