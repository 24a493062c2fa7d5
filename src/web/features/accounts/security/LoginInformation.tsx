import type { Me } from "../../../../contract/api/accounts.ts";
import { Card } from "../../../ui/Card.tsx";

/** For the account's owner alone. */
export function LoginInformation({ me }: { me: Me }) {
  return (
    <Card title="Login Information">
      <dl>
        <dt className="text-sm text-muted">Email</dt>
        <dd className="font-semibold wrap-anywhere">{me.email}</dd>
      </dl>
    </Card>
  );
}
