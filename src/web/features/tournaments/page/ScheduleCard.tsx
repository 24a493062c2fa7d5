import type { Tournament } from "../../../../contract/api/tournaments.ts";
import { t } from "../../../../contract/words.ts";
import { formatDateTime } from "../../../lib/format.ts";
import { Figures } from "../../../ui/Amounts.tsx";
import { Card } from "../../../ui/Card.tsx";
import { matchesIn } from "../bracket/matches.ts";
import { timeZoneName } from "../wording.ts";

export function ScheduleCard({ tournament }: { tournament: Tournament }) {
  const rows = tournament.rounds.map(({ number, name, startsAt }): [string, string] => {
    if (startsAt) return [name, formatDateTime(startsAt)];
    const matches = matchesIn(tournament, number);
    const isOver = matches.length > 0 && matches.every(({ winnerUserId }) => winnerUserId);
    if (isOver) return [name, t("Played")];
    return [name, matches.some(({ battleId }) => battleId) ? t("Being played") : t("When clips are ready")];
  });
  return (
    <Card
      title={t("Schedule")}
      aside={
        <span className="text-sm">{t("Your time ({timeZoneName})", { timeZoneName: timeZoneName() })}</span>
      }
    >
      <Figures rows={rows} />
    </Card>
  );
}
