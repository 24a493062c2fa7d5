import type { Tournament } from "../../../../contract/api/tournaments.ts";
import { FORMAT_NAMES } from "../../../../contract/stages.ts";
import { t, word } from "../../../../contract/words.ts";
import { formatDateTime } from "../../../lib/format.ts";
import { Figures } from "../../../ui/Amounts.tsx";
import { Card } from "../../../ui/Card.tsx";
import { isDecided } from "../bracket/matches.ts";
import { matchesIn, type Round, type StageView, stagesOf } from "../stages/stage-view.ts";
import { hasEnded, timeZoneName } from "../wording.ts";

function whenText(stage: StageView, { number, part, startsAt }: Round): string {
  const isQualifier = stage.format === "qualifier";
  // The host may have closed it before its time.
  const isAhead = stage.status === "waiting" || (stage.status === "running" && part === "ranking");
  if (isQualifier && !isAhead) return t("Done|stage");
  if (startsAt) return formatDateTime(startsAt);
  if (isQualifier) return t("When the host says");
  const matches = matchesIn(stage, number);
  if (matches.length > 0 && matches.every(isDecided)) return t("Played");
  if (stage.status === "ended" || hasEnded(stage.tournament)) return t("Not played");
  if (matches.some(({ battleId }) => battleId)) return t("Being played");
  const isSecondFinal = part === "grand" && number === stage.rounds.length;
  return isSecondFinal ? t("If needed") : t("When clips are ready");
}

export function ScheduleCard({ tournament }: { tournament: Tournament }) {
  const stages = stagesOf(tournament);
  return (
    <Card
      title={t("Schedule")}
      aside={
        <span className="text-sm">{t("Your time ({timeZoneName})", { timeZoneName: timeZoneName() })}</span>
      }
    >
      {stages.map((stage) => (
        <div key={stage.index} className="flex flex-col gap-1.5">
          {stages.length > 1 && (
            <h3 className="text-sm font-bold text-muted">{word(FORMAT_NAMES[stage.format])}</h3>
          )}
          <Figures rows={stage.rounds.map((round) => [round.name, whenText(stage, round)])} />
        </div>
      ))}
    </Card>
  );
}
