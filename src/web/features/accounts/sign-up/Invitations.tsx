import { Plus } from "lucide-react";
import { useState } from "react";
import type { SignUpInvitation } from "../../../../contract/api/accounts-members.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { formatDateTime } from "../../../lib/format.ts";
import { usePagedList } from "../../../lib/paged.ts";
import { Row, Rows } from "../../../ui/admin/rows.tsx";
import { Badge } from "../../../ui/Badge.tsx";
import { Button } from "../../../ui/Button.tsx";
import { Card } from "../../../ui/Card.tsx";
import { ConfirmButton } from "../../../ui/ConfirmButton.tsx";
import { ShowMore } from "../../../ui/States.tsx";
import { InvitationDialog } from "./InvitationDialog.tsx";

const EMPTY = {
  sticker: "balloon",
  title: t("No invitations"),
  text: t("Make a link, and send it to whoever you want here."),
};

function InvitationRow({ invitation }: { invitation: SignUpInvitation }) {
  const { id, note, uses, maxUses, expiresAt } = invitation;
  const revoke = () => api("DELETE /api/admin/invitations/:id", { params: { id } });
  return (
    <Row
      title={note || t("Invitation {id}", { id })}
      facts={t("Used {uses} of {maxUses, plural, one {# time} other {# times}} · expires {time}", {
        uses,
        maxUses,
        time: formatDateTime(expiresAt),
      })}
      actions={
        uses === maxUses ? (
          <Badge>{t("Used up")}</Badge>
        ) : (
          <ConfirmButton
            small
            label={t("Revoke")}
            question={t("Revoke this invitation?")}
            consequence={t("Its link stops working. Whoever has already joined stays.")}
            act={revoke}
          />
        )
      }
    />
  );
}

export function Invitations() {
  const invitations = usePagedList("GET /api/admin/invitations", {}, { pageSize: 30 });
  const [isMaking, setMaking] = useState(false);
  const make = (
    <Button small onClick={() => setMaking(true)}>
      <Plus /> {t("New invitation")}
    </Button>
  );
  return (
    <Card title={t("Invitations")} aside={make}>
      <Rows label={t("Invitations")} list={invitations} empty={EMPTY}>
        {(invitation) => <InvitationRow key={invitation.id} invitation={invitation} />}
      </Rows>
      <ShowMore list={invitations} />
      {isMaking && <InvitationDialog onClose={() => setMaking(false)} />}
    </Card>
  );
}
