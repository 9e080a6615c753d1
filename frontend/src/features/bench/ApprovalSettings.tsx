import { api } from "@/api";
import { Button, Row, toast } from "@/ui";

export function ApprovalSettings() {
  const revoke = () => api.RevokeApprovals().then(() => toast.success("Tests will ask again"), toast.error);
  return (
    <Row>
      <Button onClick={revoke}>Forget this project's approvals</Button>
    </Row>
  );
}
