import type { User } from "../../../contract/api/profiles.ts";
import { api } from "../../lib/api.ts";
import { Button } from "../../ui/Button.tsx";
import { usePeopleAction } from "./queries.ts";

/** The answers to a friend request that is waiting: accept or decline, or take back one's own. */
export function RequestButtons({
  request,
  small,
}: {
  request: NonNullable<User["request"]>;
  small?: boolean;
}) {
  const params = { id: request.id };
  const accept = usePeopleAction("Couldn't accept the request", () =>
    api("POST /api/friends/requests/:id/accept", { params }),
  );
  const drop = usePeopleAction("Couldn't remove the request", () =>
    api("DELETE /api/friends/requests/:id", { params }),
  );
  return (
    <>
      {!request.isYours && (
        <Button small={small} busy={accept.isPending} onClick={() => accept.mutate()}>
          Accept
        </Button>
      )}
      <Button variant="soft" small={small} busy={drop.isPending} onClick={() => drop.mutate()}>
        {request.isYours ? "Cancel request" : "Decline"}
      </Button>
    </>
  );
}
