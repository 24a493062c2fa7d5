import type { User } from "../../../contract/api/profiles.ts";
import { t } from "../../../contract/words.ts";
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
  const accept = usePeopleAction(t("Couldn't accept the request"), () =>
    api("POST /api/friends/requests/:id/accept", { params }),
  );
  const drop = usePeopleAction(t("Couldn't remove the request"), () =>
    api("DELETE /api/friends/requests/:id", { params }),
  );
  return (
    <>
      {!request.isYours && (
        <Button small={small} busy={accept.isPending} onClick={() => accept.mutate()}>
          {t("Accept")}
        </Button>
      )}
      <Button variant="soft" small={small} busy={drop.isPending} onClick={() => drop.mutate()}>
        {request.isYours ? t("Cancel request") : t("Decline")}
      </Button>
    </>
  );
}
