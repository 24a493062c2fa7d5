import { useQuery } from "@tanstack/react-query";
import { Fragment, type ReactNode, useState } from "react";
import type { User } from "../../../contract/api/profiles.ts";
import { t } from "../../../contract/words.ts";
import { apiQuery } from "../../lib/queries.ts";
import { Loaded, Skeletons } from "../../ui/States.tsx";
import { useMe } from "../accounts/index.ts";
import { FollowButton } from "./FollowButton.tsx";
import { noteOn, PersonRow } from "./PersonRow.tsx";

function useSuggestedPeople(limit: number) {
  const me = useMe();
  // The call ignores the id, and a guest has none.
  const options = apiQuery("GET /api/users/:id/suggested", { params: { id: me?.id ?? 1 }, query: { limit } });
  return useQuery({ ...options, enabled: me !== undefined });
}

type Below = (user: User) => ReactNode;

function Rows({ users, below }: { users: User[]; below?: Below }) {
  // Whoever was just followed leaves the server's list. They stay here, so that the row doesn't jump away.
  const [shown] = useState(users);
  return shown.map((user) => (
    <Fragment key={user.id}>
      <SuggestedRow suggested={user} isStillListed={users.some(({ id }) => id === user.id)} />
      {below?.(user)}
    </Fragment>
  ));
}

function SuggestedRow({ suggested, isStillListed }: { suggested: User; isStillListed: boolean }) {
  const { data } = useQuery({
    ...apiQuery("GET /api/users/:id", { params: { id: suggested.id } }),
    enabled: !isStillListed,
  });
  const user = isStillListed ? suggested : (data ?? { ...suggested, isFollowing: true });
  return (
    <PersonRow person={user} note={noteOn(user)}>
      <FollowButton user={user} small />
    </PersonRow>
  );
}

/** `below` gives list items to put under each person. */
export function SuggestedPeople({ limit, below }: { limit: number; below?: Below }) {
  const me = useMe();
  return (
    <Loaded
      query={useSuggestedPeople(limit)}
      skeleton={<Skeletons count={limit} className="h-11 rounded-thumb" />}
      empty={<p className="text-muted">{t("No users to suggest yet")}</p>}
    >
      {(users) => (
        <ul className="flex flex-col gap-3">
          <Rows key={me?.id} users={users} below={below} />
        </ul>
      )}
    </Loaded>
  );
}
