import { Pause } from "lucide-react";
import { Link } from "react-router";
import type { Tournament } from "../../../contract/api/tournaments.ts";
import { t } from "../../../contract/words.ts";
import { logPath, rulesPath } from "../../lib/paths.ts";
import { ButtonLink } from "../../ui/Button.tsx";
import { Card } from "../../ui/Card.tsx";
import { Fact } from "../../ui/Fact.tsx";
import { PersonName } from "../../ui/Person.tsx";

export function PauseNote({ tournament }: { tournament: Tournament }) {
  if (!tournament.pausedAt) return null;
  return (
    <p
      role="status"
      className="flex items-center gap-2.5 rounded-thumb bg-warning-tint p-3 font-semibold text-warning"
    >
      <Pause className="text-xl" />
      <span>
        {t("Paused. No match opens and no deadline passes until it resumes.")}{" "}
        <Link to={logPath(tournament)} className="underline">
          {t("See the log")}
        </Link>
      </span>
    </p>
  );
}

/** What its organisers have added to it, and the way to what they did by hand. */
export function AboutCard({ tournament }: { tournament: Tournament }) {
  const { otherPrizes, cohosts, rules } = tournament;
  const prizes = otherPrizes.flatMap((prize, index) => (prize ? { prize, place: index + 1 } : []));
  return (
    <Card title={t("From the organisers")}>
      <dl className="flex flex-col gap-3 empty:hidden">
        {prizes.map(({ prize, place }) => (
          <Fact
            key={place}
            name={t("{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} place wins", {
              place,
            })}
          >
            <bdi className="wrap-anywhere">{prize}</bdi>
          </Fact>
        ))}
        {cohosts.length > 0 && (
          <Fact name={t("Co-hosts")}>
            {cohosts.map((cohost) => (
              <PersonName key={cohost.id} person={cohost} className="w-full" />
            ))}
          </Fact>
        )}
      </dl>
      <div className="flex flex-wrap gap-2">
        {rules && (
          <ButtonLink to={rulesPath(tournament)} small>
            {t("Read the full rules")}
          </ButtonLink>
        )}
        <ButtonLink to={logPath(tournament)} variant="soft" small>
          {t("Organisers' log")}
        </ButtonLink>
      </div>
    </Card>
  );
}
