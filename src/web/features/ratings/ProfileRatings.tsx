import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import type { ScopedRating } from "../../../contract/api/ratings.ts";
import { ARENA_TOPIC } from "../../../contract/battles.ts";
import { OVERALL, type RatingScope } from "../../../contract/ratings.ts";
import { t } from "../../../contract/words.ts";
import { useFreshness } from "../../lib/push.ts";
import { apiQuery } from "../../lib/queries.ts";
import { Card } from "../../ui/Card.tsx";
import { Chips } from "../../ui/Choice.tsx";
import { Loaded, Skeleton } from "../../ui/States.tsx";
import { useArenaOf } from "../arenas/index.ts";
import { Crowns } from "./Crowns.tsx";
import { FindOpponent } from "./FindOpponent.tsx";
import { RatingChart } from "./RatingChart.tsx";
import { recordText } from "./wording.ts";

interface Props {
  userId: number;
  isOwn: boolean;
}

function RatingCard({ userId, isOwn, ratings }: Props & { ratings: ScopedRating[] }) {
  const arenaOf = useArenaOf();
  const [scope, setScope] = useState<RatingScope>(OVERALL);
  const arena = scope === OVERALL ? undefined : scope;
  const history = useQuery(
    apiQuery("GET /api/users/:id/ratings/history", { params: { id: userId }, query: { arena } }),
  );
  const shown = ratings.find((rating) => rating.scope === scope);
  const options = ratings.map((rating) => ({
    value: rating.scope,
    label: rating.scope === OVERALL ? t("Overall") : arenaOf(rating.scope).name,
  }));
  return (
    <Card title={t("Rating")} aside={isOwn && <FindOpponent arena={arena} />}>
      <Chips label={t("Rating in")} value={scope} options={options} onChange={setScope} />
      {shown && (
        <p className="flex flex-wrap items-baseline gap-x-2 text-muted">
          <span className="display text-d2 text-fore">{shown.rating}</span>
          {shown.provisional && `${t("still settling")} · `}
          {recordText(shown)}
        </p>
      )}
      <Loaded query={history} skeleton={<Skeleton className="h-42 rounded-thumb" />}>
        {(points) => <RatingChart key={scope} history={points} />}
      </Loaded>
    </Card>
  );
}

export const ratingsQuery = (id: number) => apiQuery("GET /api/users/:id/ratings", { params: { id } });
export const crownsQuery = (id: number) => apiQuery("GET /api/users/:id/crowns", { params: { id } });

/** Shows nothing for someone who has never battled, as most people haven't. */
export function ProfileRatings({ userId, isOwn }: Props) {
  const query = useQuery(ratingsQuery(userId));
  const { data: crowns } = useQuery(crownsQuery(userId));
  useFreshness(ARENA_TOPIC);
  return (
    <Loaded query={query} skeleton={null}>
      {(ratings) =>
        (ratings.length > 0 || Boolean(crowns?.length)) && (
          <div className="grid gap-3.5 lg:grid-cols-[1fr_24rem] lg:gap-6">
            {ratings.length > 0 && <RatingCard userId={userId} isOwn={isOwn} ratings={ratings} />}
            {crowns && <Crowns won={crowns} />}
          </div>
        )
      }
    </Loaded>
  );
}
