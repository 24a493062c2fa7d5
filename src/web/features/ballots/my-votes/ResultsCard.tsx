import { X } from "lucide-react";
import { Link } from "react-router";
import type { MyVote } from "../../../../contract/api/my-votes.ts";
import { t } from "../../../../contract/words.ts";
import { battlePath, MY_VOTES_PATH } from "../../../lib/paths.ts";
import { createSavedStore } from "../../../lib/store.ts";
import { ButtonLink, IconButton } from "../../../ui/Button.tsx";
import { Card } from "../../../ui/Card.tsx";
import { Avatar } from "../../../ui/Person.tsx";
import { JoinOffer } from "./JoinOffer.tsx";
import { PickResult } from "./PickResult.tsx";

const SHOWN = 3;

/** The battles whose results this browser has put away. */
const dismissed = createSavedStore<number[]>("dismissed-results", []);

/** `votes` have results, and come newest first. */
export function ResultsCard({ votes }: { votes: MyVote[] }) {
  const seen = dismissed.use();
  const fresh = votes.filter(
    (vote) =>
      !seen.includes(vote.battleId) && votes.find(({ battleId }) => battleId === vote.battleId) === vote,
  );
  if (fresh.length === 0) return null;
  const dismiss = () => dismissed.set(votes.map(({ battleId }) => battleId));
  return (
    <Card
      title={t("Since you voted")}
      aside={<IconButton icon={X} label={t("Dismiss")} variant="plain" small onClick={dismiss} />}
    >
      <ul className="flex flex-col gap-2">
        {fresh.slice(0, SHOWN).map((vote) => (
          <li key={vote.battleId}>
            <Link to={battlePath({ id: vote.battleId })} className="flex items-center gap-3">
              <Avatar person={vote.pick} />
              <span className="flex min-w-0 flex-1 flex-col">
                <bdi className="truncate font-bold">{vote.pick.displayName}</bdi>
                <bdi className="truncate text-sm text-muted">{vote.title}</bdi>
              </span>
              <PickResult vote={vote} />
            </Link>
          </li>
        ))}
      </ul>
      <div className="flex flex-wrap gap-2">
        <JoinOffer />
        <ButtonLink to={MY_VOTES_PATH} variant="soft" small>
          {t("My votes")}
        </ButtonLink>
      </div>
    </Card>
  );
}
