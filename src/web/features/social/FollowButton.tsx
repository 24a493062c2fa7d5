import type { User } from "../../../contract/api/profiles.ts";
import { t } from "../../../contract/words.ts";
import { api } from "../../lib/api.ts";
import { patchPosts } from "../../lib/post-cache.ts";
import { FEEDS, queryClient } from "../../lib/queries.ts";
import { Button } from "../../ui/Button.tsx";
import { useMe, whenSignedIn } from "../accounts/index.ts";
import { usePeopleAction } from "./queries.ts";

interface FollowButtonProps {
  user: Pick<User, "id" | "displayName" | "isFollowing"> & Partial<Pick<User, "followsYou">>;
  small?: boolean;
  /** While the reader isn't following. */
  variant?: "solid" | "outline";
}

export function FollowButton({ user, small, variant = "solid" }: FollowButtonProps) {
  const me = useMe();
  const follow = usePeopleAction(t("Couldn't update who you follow"), async (wanted: boolean) => {
    await api(`${wanted ? "POST" : "DELETE"} /api/users/:id/follow`, { params: { id: user.id } });
    patchPosts(({ userId }) => userId === user.id, { isFollowing: wanted });
    // The Following feed is fetched anew when it is next opened.
    queryClient.removeQueries({ queryKey: [FEEDS, me?.id, { feed: "following" }], type: "inactive" });
  });
  if (me?.id === user.id) return null;

  const isFollowing = follow.isPending ? follow.variables : user.isFollowing;
  const invitation = user.followsYou ? t("Follow back") : t("Follow");
  function toggle() {
    if (!follow.isPending)
      whenSignedIn(t("Join to follow {name}.", { name: user.displayName }), () =>
        follow.mutate(!isFollowing),
      );
  }
  return (
    <Button variant={isFollowing ? "soft" : variant} small={small} onClick={toggle}>
      {isFollowing ? t("Following") : invitation}
      <span className="sr-only"> {user.displayName}</span>
    </Button>
  );
}
