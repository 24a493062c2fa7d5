import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { ROLES, type Role } from "../../../contract/accounts.ts";
import type { Member } from "../../../contract/api/accounts-members.ts";
import { t } from "../../../contract/words.ts";
import { Note, useMe } from "../../features/accounts/index.ts";
import { api } from "../../lib/api.ts";
import { toast } from "../../lib/toast.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Form, SelectField } from "../../ui/Field.tsx";

const ROLE_WORDS: Record<Role, { label: string; can: string }> = {
  user: { label: t("User"), can: t("Has no staff powers.") },
  moderator: {
    label: t("Moderator"),
    can: t("Handles reports and disputes, and can warn and suspend people."),
  },
  admin: { label: t("Admin"), can: t("Can do everything, including granting credits and changing roles.") },
};
const OPTIONS = ROLES.map((value) => ({ value, label: ROLE_WORDS[value].label }));

export function RoleDialog({ member, onClose }: { member: Member; onClose(): void }) {
  const [role, setRole] = useState(member.role);
  const isSteppingDown = useMe()?.id === member.id && role !== member.role;
  const save = useMutation({
    mutationFn: () => api("PUT /api/admin/users/:id/role", { params: { id: member.id }, body: { role } }),
    onSuccess() {
      toast({
        title: t(
          "@{username} is now {role, select, admin {an admin} moderator {a moderator} other {a user}}",
          { username: member.username, role },
        ),
      });
      onClose();
    },
  });
  return (
    <Dialog
      title={t("Change role")}
      description={t("It takes effect at once for @{username}.", { username: member.username })}
      onClose={onClose}
    >
      <Form onSubmit={save.mutate} error={save.error}>
        <SelectField
          name="role"
          label={t("Role")}
          hint={ROLE_WORDS[role].can}
          value={role}
          options={OPTIONS}
          onChange={setRole}
        />
        {isSteppingDown && <Note>{t("This is your own account. Only another admin could undo it.")}</Note>}
        <Button type="submit" busy={save.isPending}>
          {t("Change role")}
        </Button>
      </Form>
    </Dialog>
  );
}
