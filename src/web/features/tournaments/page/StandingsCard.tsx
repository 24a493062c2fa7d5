import { Download } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";
import type { Tournament } from "../../../../contract/api/tournaments.ts";
import { t } from "../../../../contract/words.ts";
import { urlOf } from "../../../lib/api.ts";
import { profilePath } from "../../../lib/paths.ts";
import { buttonClass } from "../../../ui/Button.tsx";
import { Card } from "../../../ui/Card.tsx";
import { Avatar, PersonName } from "../../../ui/Person.tsx";
import { ShowAll } from "../../../ui/ShowAll.tsx";
import { findEntrant } from "../bracket/matches.ts";
import { PlaceMark } from "../PlaceMark.tsx";

const FIRST_SHOWN = 8;

export function Downloads({ tournament: { id, stages } }: { tournament: Tournament }) {
  if (stages.every(({ status }) => status === "waiting")) return null;
  const files = [
    { href: urlOf("GET /api/tournaments/:id/results.csv", { params: { id } }), label: t("Results (CSV)") },
    {
      href: urlOf("GET /api/tournaments/:id/standings.csv", { params: { id } }),
      label: t("Standings (CSV)"),
    },
  ];
  return (
    <div className="flex flex-wrap gap-2 *:grow">
      {files.map(({ href, label }) => (
        <a key={href} href={href} download className={buttonClass({ variant: "soft", small: true })}>
          <Download /> {label}
        </a>
      ))}
    </div>
  );
}

export function StandingsCard({ tournament }: { tournament: Tournament }) {
  const [isWhole, setWhole] = useState(false);
  const rows = tournament.standings.flatMap(({ userId, place }) => {
    const user = findEntrant(tournament, userId)?.user;
    return user ? { user, place } : [];
  });
  if (rows.length === 0) return null;
  return (
    <Card title={t("Final standings")}>
      <ol className="gap-x-6 md:columns-2">
        {rows.slice(0, isWhole ? undefined : FIRST_SHOWN).map(({ user, place }) => (
          <li key={user.id} className="break-inside-avoid border-t border-line">
            <Link to={profilePath(user)} className="flex min-h-13 items-center gap-2.5">
              <PlaceMark place={place} />
              <Avatar person={user} />
              <PersonName person={user} />
            </Link>
          </li>
        ))}
      </ol>
      {rows.length > FIRST_SHOWN && <ShowAll count={rows.length} isWhole={isWhole} onChange={setWhole} />}
    </Card>
  );
}
