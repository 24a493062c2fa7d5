import { BadgeCheck, Coins, Ellipsis, ShieldCheck } from "lucide-react";
import { useState } from "react";
import { hasRole } from "../../../contract/accounts.ts";
import type { Member } from "../../../contract/api/accounts-members.ts";
import { t } from "../../../contract/words.ts";
import { useMe } from "../../features/accounts/index.ts";
import { DisciplineButtons } from "../../features/moderation/index.ts";
import { api } from "../../lib/api.ts";
import { IfOn } from "../../lib/features.tsx";
import { rich } from "../../lib/rich.tsx";
import { ActionButton } from "../../ui/admin/ActionButton.tsx";
import { Row } from "../../ui/admin/rows.tsx";
import { useAdminAction } from "../../ui/admin/use-admin-action.ts";
import { Badge } from "../../ui/Badge.tsx";
import { IconButton } from "../../ui/Button.tsx";
import { Menu, MenuItem } from "../../ui/Menu.tsx";
import { Avatar, PersonName } from "../../ui/Person.tsx";
import { TimeAgo } from "../../ui/Time.tsx";
import { GrantDialog } from "./GrantDialog.tsx";
import { RoleDialog } from "./RoleDialog.tsx";

function Decision({ member: { id, username, admission } }: { member: Member }) {
  const decide = (decision: "admitted" | "declined") =>
    api("PUT /api/admin/users/:id/admission", { params: { id }, body: { admission: decision } });
  return (
    <>
      {admission === "waiting" && (
        <ActionButton act={() => decide("declined")} done={t("@{username} was declined", { username })}>
          {t("Decline")}
        </ActionButton>
      )}
      <ActionButton
        variant="solid"
        act={() => decide("admitted")}
        done={t("@{username} is in", { username })}
      >
        {t("Approve")}
      </ActionButton>
    </>
  );
}

function Manage({ member }: { member: Member }) {
  const { id, username, verified } = member;
  const [dialog, setDialog] = useState<"role" | "grant" | null>(null);
  const close = () => setDialog(null);
  const toggleTick = useAdminAction(() =>
    api("PUT /api/admin/users/:id/verified", { params: { id }, body: { verified: !verified } }),
  );
  return (
    <>
      <Menu trigger={<IconButton icon={Ellipsis} label={t("Manage @{username}", { username })} small />}>
        <MenuItem icon={ShieldCheck} onSelect={() => setDialog("role")}>
          {t("Change role")}
        </MenuItem>
        <MenuItem icon={BadgeCheck} onSelect={() => toggleTick.mutate()}>
          {verified ? t("Take the verified tick") : t("Give the verified tick")}
        </MenuItem>
        <IfOn feature="wallet">
          <MenuItem icon={Coins} onSelect={() => setDialog("grant")}>
            {t("Grant credits")}
          </MenuItem>
        </IfOn>
      </Menu>
      {dialog === "role" && <RoleDialog member={member} onClose={close} />}
      {dialog === "grant" && <GrantDialog member={member} onClose={close} />}
    </>
  );
}

export function MemberRow({ member }: { member: Member }) {
  const myRole = useMe()?.role ?? "user";
  const isAdmin = myRole === "admin";
  const { username, role, admission } = member;
  const isIn = admission === "admitted";
  return (
    <Row
      lead={<Avatar person={member} size={40} />}
      title={<PersonName person={member} />}
      to={isIn ? `/profile/${username}` : undefined}
      facts={
        <>
          @{username} · {member.isSample && `${t("sample")} · `}
          {rich("joined <when></when>", { when: <TimeAgo time={member.createdAt} /> })}
        </>
      }
      actions={
        <>
          {role !== "user" && <Badge tone="solid">{role === "admin" ? t("Admin") : t("Moderator")}</Badge>}
          {member.isSuspended && <Badge tone="error">{t("Suspended")}</Badge>}
          {!isIn && <Badge tone="waiting">{admission === "waiting" ? t("Waiting") : t("Declined")}</Badge>}
          {isIn && !hasRole(role, myRole) && (
            <DisciplineButtons person={member} isSuspended={member.isSuspended} />
          )}
          {isAdmin && (isIn ? <Manage member={member} /> : <Decision member={member} />)}
        </>
      }
    />
  );
}
