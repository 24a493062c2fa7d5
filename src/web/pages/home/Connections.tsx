import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import type { Me } from "../../../contract/api/accounts.ts";
import { t } from "../../../contract/words.ts";
import { FollowButton, noteOn, PersonRow } from "../../features/social/index.ts";
import { formatCompact } from "../../lib/format.ts";
import { apiQuery } from "../../lib/queries.ts";
import { Segmented } from "../../ui/Choice.tsx";
import { Loaded, Skeletons } from "../../ui/States.tsx";
import { SidePanel } from "./SidePanel.tsx";

const SHOWN = 3;
const LABELS = { followers: t("Followers"), following: t("Following") };
const EMPTY = { followers: t("No followers yet"), following: t("Not following anyone yet") };

export function Connections({ me: { id } }: { me: Me }) {
  const [list, setList] = useState<keyof typeof LABELS>("followers");
  const { data: profile } = useQuery(apiQuery("GET /api/users/:id", { params: { id } }));
  const people = useQuery(
    apiQuery(`GET /api/users/:id/${list}`, { params: { id }, query: { limit: SHOWN } }),
  );
  const options = (["followers", "following"] as const).map((value) => ({
    value,
    label: profile ? `${LABELS[value]} ${formatCompact(profile[value])}` : LABELS[value],
  }));

  return (
    <SidePanel title={t("Connections")} seeAll={`/profile?list=${list}`}>
      <Segmented label={t("Connections")} value={list} options={options} onChange={setList} />
      <Loaded
        query={people}
        skeleton={<Skeletons count={SHOWN} className="h-10 rounded-thumb" />}
        empty={<p className="py-4 text-center text-muted">{EMPTY[list]}</p>}
      >
        {(users) => (
          <ul className="flex flex-col gap-3">
            {users.map((user) => (
              <PersonRow key={user.id} person={user} size={40} note={noteOn(user)}>
                <FollowButton user={user} small />
              </PersonRow>
            ))}
          </ul>
        )}
      </Loaded>
    </SidePanel>
  );
}
