import type { Profile } from "../../../contract/api/profiles.ts";
import { t } from "../../../contract/words.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { FollowButton, PagedPeople, PersonRow, usePeopleList } from "../social/index.ts";

const TEXTS = {
  followers: { title: t("Followers"), empty: t("No followers yet.") },
  following: { title: t("Following"), empty: t("Not following anyone yet.") },
};

interface FollowListDialogProps {
  profile: Pick<Profile, "id" | "username">;
  list: keyof typeof TEXTS;
  onClose(): void;
}

export function FollowListDialog({ profile, list, onClose }: FollowListDialogProps) {
  const people = usePeopleList(`GET /api/users/:id/${list}`, { params: { id: profile.id } });
  return (
    <Dialog title={TEXTS[list].title} description={`@${profile.username}`} onClose={onClose}>
      <PagedPeople list={people} empty={TEXTS[list].empty}>
        {(user) => (
          <PersonRow key={user.id} person={user}>
            <FollowButton user={user} small />
          </PersonRow>
        )}
      </PagedPeople>
    </Dialog>
  );
}
