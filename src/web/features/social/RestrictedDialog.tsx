import { useState } from "react";
import type { User } from "../../../contract/api/profiles.ts";
import { t } from "../../../contract/words.ts";
import { Button } from "../../ui/Button.tsx";
import { Segmented } from "../../ui/Choice.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { PagedPeople, usePeopleList } from "./PagedPeople.tsx";
import { PersonRow } from "./PersonRow.tsx";
import { useRestriction } from "./restrictions.ts";

const LISTS = {
  block: { call: "GET /api/me/blocked", undo: t("Unblock"), empty: t("You haven't blocked anyone.") },
  mute: { call: "GET /api/me/muted", undo: t("Unmute|person"), empty: t("You haven't muted anyone.") },
} as const;
type Kind = keyof typeof LISTS;

const KINDS = [
  { value: "block", label: t("Blocked") },
  { value: "mute", label: t("Muted") },
] as const;

function Row({ user, kind }: { user: User; kind: Kind }) {
  const restriction = useRestriction(kind, user.id);
  return (
    <PersonRow person={user}>
      <Button variant="soft" small busy={restriction.isPending} onClick={() => restriction.mutate(false)}>
        {LISTS[kind].undo}
      </Button>
    </PersonRow>
  );
}

export function RestrictedDialog({ onClose }: { onClose(): void }) {
  const [kind, setKind] = useState<Kind>("block");
  return (
    <Dialog
      title={t("Blocked and muted")}
      description={t("A block works both ways. A mute only quiets someone for you, and they aren't told.")}
      onClose={onClose}
    >
      <Segmented label={t("List")} value={kind} options={KINDS} onChange={setKind} />
      <PagedPeople list={usePeopleList(LISTS[kind].call)} empty={LISTS[kind].empty}>
        {(user) => <Row key={user.id} user={user} kind={kind} />}
      </PagedPeople>
    </Dialog>
  );
}
