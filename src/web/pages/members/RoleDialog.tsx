import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { ROLES, type Role } from "../../../contract/accounts.ts";
import type { Member } from "../../../contract/api/accounts-members.ts";
import { Note, useMe } from "../../features/accounts/index.ts";
import { api } from "../../lib/api.ts";
import { toast } from "../../lib/toast.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Form, SelectField } from "../../ui/Field.tsx";

const ROLE_WORDS: Record<Role, { label: string; can: string }> = {
  user: { label: "User", can: "Has no staff powers." },
  moderator: { label: "Moderator", can: "Handles reports and disputes, and can warn and suspend people." },
  admin: { label: "Admin", can: "Can do everything, including granting credits and changing roles." },
};
const OPTIONS = ROLES.map((value) => ({ value, label: ROLE_WORDS[value].label }));

export function RoleDialog({ member, onClose }: { member: Member; onClose(): void }) {
  const [role, setRole] = useState(member.role);
  const isSteppingDown = useMe()?.id === member.id && role !== member.role;
  const save = useMutation({
    mutationFn: () => api("PUT /api/admin/users/:id/role", { params: { id: member.id }, body: { role } }),
    onSuccess() {
      toast({ title: `@${member.username} is now ${role === "admin" ? "an" : "a"} ${role}` });
      onClose();
    },
  });
  return (
    <Dialog
      title="Change role"
      description={`It takes effect at once for @${member.username}.`}
      onClose={onClose}
    >
      <Form onSubmit={save.mutate} error={save.error}>
        <SelectField
          name="role"
          label="Role"
          hint={ROLE_WORDS[role].can}
          value={role}
          options={OPTIONS}
          onChange={setRole}
        />
        {isSteppingDown && <Note>This is your own account. Only another admin could undo it.</Note>}
        <Button type="submit" busy={save.isPending}>
          Change role
        </Button>
      </Form>
    </Dialog>
  );
}
