import { t } from "../../../contract/words.ts";
import { ChallengeList } from "../../features/challenges/index.ts";
import { OpenTournaments } from "../../features/tournaments/index.ts";

/** What can be entered right now. It stands a little way down the feed, so that a clip comes first. */
export function Contests() {
  return (
    <>
      <ChallengeList inRow />
      <nav aria-label={t("Tournaments")} className="no-scrollbar flex snap-x gap-2 overflow-x-auto">
        <OpenTournaments />
      </nav>
    </>
  );
}
