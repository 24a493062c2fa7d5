import type { Tournament } from "../../../../contract/api/tournaments.ts";
import { ARENAS } from "../../../../contract/arenas.ts";
import { UNJUDGED_HOURS } from "../../../../contract/tournaments.ts";
import { formatDuration } from "../../../lib/format.ts";
import { Card } from "../../../ui/Card.tsx";
import { Fact } from "../../../ui/Fact.tsx";
import { PersonName } from "../../../ui/Person.tsx";
import { votingText } from "../../battles/index.ts";
import { ADMISSION_TEXTS } from "../wording.ts";
import { Payout } from "./Payout.tsx";

export function RulesCard({ tournament }: { tournament: Tournament }) {
  const { arena, admission, judges, freshClips, clipSeconds, reviewSeconds } = tournament;
  const rules = [
    freshClips ? "Each match needs a fresh clip." : "A clip plays in every match until it is replaced.",
    `Once paired, you have at least ${formatDuration(clipSeconds)} to send one.`,
    tournament.requireVerifiedEmail && "Voters need a verified email.",
    tournament.requireOlderAccount && "Voters need an account older than the match.",
    tournament.requireWatching && "Voters must watch both clips first.",
    reviewSeconds > 0 && `A result can be disputed for ${formatDuration(reviewSeconds)}.`,
    "On a draw the higher seed goes through.",
    `A match with no votes waits ${UNJUDGED_HOURS} hours for the host to reopen it, and then goes to the higher seed.`,
  ].filter((rule) => rule !== false);

  return (
    <Card title="Rules">
      <dl className="grid grid-cols-2 gap-x-4 gap-y-3">
        <Fact name="Who can enter">{ADMISSION_TEXTS[admission].label}</Fact>
        <Fact name="Longest clip">{formatDuration(ARENAS[arena].maxClipSeconds)}</Fact>
        <Fact name="Voting">{votingText(tournament)}</Fact>
        <Fact name="Decided by">
          {judges.length === 0 && "The crowd"}
          {judges.map((judge) => (
            <PersonName key={judge.id} person={judge} className="w-full" />
          ))}
        </Fact>
      </dl>
      <ul className="flex list-disc flex-col gap-1 ps-5 text-muted">
        {rules.map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ul>
      <Payout tournament={tournament} />
    </Card>
  );
}
