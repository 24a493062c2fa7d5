import type { User } from "../../../contract/api/profiles.ts";
import { api } from "../../lib/api.ts";
import { Button } from "../../ui/Button.tsx";
import { useMe, whenSignedIn } from "../accounts/session.ts";
import { usePeopleAction } from "./queries.ts";

interface FollowButtonProps {
  user: Pick<User, "id" | "displayName" | "isFollowing"> & Partial<Pick<User, "followsYou">>;
  small?: boolean;
}

export function FollowButton({ user, small }: FollowButtonProps) {
  const me = useMe();
  const follow = usePeopleAction("Couldn't update who you follow", (wanted: boolean) =>
    api(`${wanted ? "POST" : "DELETE"} /api/users/:id/follow`, { params: { id: user.id } }),
  );
  if (me?.id === user.id) return null;

  const isFollowing = follow.isPending ? follow.variables : user.isFollowing;
  const invitation = user.followsYou ? "Follow back" : "Follow";
  function toggle() {
    if (!follow.isPending)
      whenSignedIn(`Join to follow ${user.displayName}.`, () => follow.mutate(!isFollowing));
  }
  return (
    <Button variant={isFollowing ? "soft" : "solid"} small={small} onClick={toggle}>
      {isFollowing ? "Following" : invitation}
      <span className="sr-only"> {user.displayName}</span>
    </Button>
  );
}
