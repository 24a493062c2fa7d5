import type { Tournament } from "../../../../contract/api/tournaments.ts";
import { UNJUDGED_HOURS } from "../../../../contract/tournaments.ts";
import { t } from "../../../../contract/words.ts";
import { formatDuration, formatList } from "../../../lib/format.ts";
import { Card } from "../../../ui/Card.tsx";
import { Fact } from "../../../ui/Fact.tsx";
import { PersonName } from "../../../ui/Person.tsx";
import { ClipTermsNote, votingText } from "../../battles/index.ts";
import { allRoundsOf } from "../stages/stage-view.ts";
import { ADMISSION_TEXTS } from "../wording.ts";
import { Payout } from "./Payout.tsx";

export function RulesCard({ tournament }: { tournament: Tournament }) {
  const { limits, admission, judges, freshClips, clipSeconds, reviewSeconds } = tournament;
  // Any other format states its own rules, beside its matches.
  const isPlainKnockout = tournament.formats.join() === "knockout" && tournament.matches.length === 0;
  const rounds = allRoundsOf(tournament);
  const staged = rounds.filter(({ onStage }) => onStage).map(({ name }) => name);
  const hasClips = staged.length < rounds.length || staged.length === 0;
  const rules = [
    staged.length > 0 && t("On stage, with no clips: {rounds}.", { rounds: formatList(staged) }),
    hasClips &&
      (freshClips
        ? t("Each match needs a fresh clip.")
        : t("A clip plays in every match until it is replaced.")),
    hasClips &&
      t("Once paired, you have at least {duration} to send one.", { duration: formatDuration(clipSeconds) }),
    tournament.requireVerifiedEmail && t("Voters need a verified email."),
    tournament.requireOlderAccount && t("Voters need an account older than the match."),
    hasClips && tournament.requireWatching && t("Voters must watch both clips first."),
    reviewSeconds > 0 &&
      t("A result can be disputed for {duration}.", { duration: formatDuration(reviewSeconds) }),
    tournament.criteria.length > 0 &&
      t("Judges score each match by {criteria}.", {
        criteria: formatList(tournament.criteria.map(({ name, weight }) => `${name} (×${weight})`)),
      }),
    tournament.crowdIsJudge && t("The crowd's choice counts as one more judge's pick."),
    isPlainKnockout && t("On a draw the higher seed goes through."),
    t(
      "A match with no votes waits {unjudgedHours, plural, one {# hour} other {# hours}} for the host to reopen it, and then goes to the higher seed.",
      { unjudgedHours: UNJUDGED_HOURS },
    ),
  ].filter((rule) => rule !== false);

  return (
    <Card title={t("Rules")}>
      <dl className="grid grid-cols-2 gap-x-4 gap-y-3">
        <Fact name={t("Who can enter")}>{ADMISSION_TEXTS[admission].label}</Fact>
        {hasClips && <Fact name={t("Longest clip")}>{formatDuration(limits.maxSeconds)}</Fact>}
        <Fact name={t("Voting")}>{votingText(tournament)}</Fact>
        <Fact name={t("Matches decided by")}>
          {judges.length === 0 && t("The crowd")}
          {judges.map((judge) => (
            <PersonName key={judge.id} person={judge} className="w-full" />
          ))}
        </Fact>
      </dl>
      {hasClips && <ClipTermsNote terms={tournament} />}
      <ul className="flex list-disc flex-col gap-1 ps-5 text-muted">
        {rules.map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ul>
      <Payout tournament={tournament} />
    </Card>
  );
}
