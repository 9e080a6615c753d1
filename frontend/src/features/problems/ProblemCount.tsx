import { useDiagnosis } from "@/state/problems";
import { Badge, grouped, plural } from "@/ui";

/** The number of errors and warnings, for the rail. Hints do not call for attention. */
export default function ProblemCount() {
  const { errors = 0, warnings = 0 } = useDiagnosis().data ?? {};
  if (errors + warnings === 0) return null;
  return (
    <Badge
      tone={errors > 0 ? "danger" : "warning"}
      title={`${plural(errors, "error")}, ${plural(warnings, "warning")}`}
    >
      {grouped(errors + warnings)}
    </Badge>
  );
}
