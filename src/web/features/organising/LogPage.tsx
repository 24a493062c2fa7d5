import { entrantHandle, handleOf } from "../../../contract/accounts.ts";
import type { Person } from "../../../contract/api/accounts.ts";
import type { Tournament } from "../../../contract/api/tournaments.ts";
import type { LoggedAct } from "../../../contract/api/tournaments-control.ts";
import { t } from "../../../contract/words.ts";
import { urlOf } from "../../lib/api.ts";
import { formatDateTime, formatList } from "../../lib/format.ts";
import { usePagedList } from "../../lib/paged.ts";
import { seriesPath } from "../../lib/paths.ts";
import { Row, Rows } from "../../ui/admin/rows.tsx";
import { Avatar } from "../../ui/Person.tsx";
import { ShowMore } from "../../ui/States.tsx";
import { SubPage } from "./SubPage.tsx";

const EMPTY = {
  sticker: "trophy",
  title: t("Nothing was done by hand"),
  text: t("Pauses, removals, changed terms and results set by an organiser are listed here."),
};

const TERM_NAMES: Record<string, string> = {
  title: t("the title"),
  description: t("the description"),
  rules: t("the rules"),
  otherPrizes: t("the prizes"),
  posterMediaId: t("the poster"),
  size: t("the number of places"),
  admission: t("who can enter"),
};

function wordAct({ matches, entrants }: Tournament, { act, actor, people }: LoggedAct): string {
  const asEntrant = (person: Person) =>
    entrantHandle(person, entrants.find(({ user }) => user.id === person.id)?.crewName);
  const names = formatList(
    people.map("round" in act || act.kind === "entrant_removed" ? asEntrant : handleOf),
  );
  if ("round" in act) {
    const round =
      matches.find(
        (match) => match.stage === act.stage && match.round === act.round && match.slot === act.slot,
      )?.name ?? "";
    if (!("winnerUserId" in act))
      return act.kind === "match_reopened"
        ? t("{round}, {names}: reopened, since nobody had voted", { round, names })
        : t("{round}, {names}: given to the higher seed, since nobody had voted", { round, names });
    const winner = people.find(({ id }) => id === act.winnerUserId);
    const result = winner ? t("{name} wins", { name: asEntrant(winner) }) : t("a draw");
    return act.kind === "result_entered"
      ? t("{round}, {names}: result entered as {result}", { round, names, result })
      : t("{round}, {names}: result corrected to {result}", { round, names, result });
  }
  if (act.kind === "terms_changed")
    return t("Changed {terms}", { terms: formatList(act.terms.map((term) => TERM_NAMES[term] ?? term)) });
  if ("seriesId" in act)
    return act.kind === "series_joined"
      ? t("Added it to {kind, select, season {a season} other {an event}}", { kind: act.seriesKind })
      : t("Took it out of {kind, select, season {a season} other {an event}}", { kind: act.seriesKind });
  if ("isInvolved" in act) {
    const ruling = {
      picks_voided: t("Voided a group's picks in the qualifier"),
      picks_restored: t("Counted a group's voided picks again"),
      ranking_released: t("Let the qualifier's ranking be published"),
    }[act.kind];
    return act.isInvolved
      ? t("{ruling}, as an admin who is involved", { ruling })
      : t("{ruling}, as a moderator", { ruling });
  }
  const isOwn = people.length === 1 && people[0]?.id === actor.id;
  return {
    paused: t("Paused the tournament"),
    resumed: t("Resumed the tournament"),
    judging_ended: t("Ended the qualifier's judging"),
    entrant_removed: t("Removed {names}", { names }),
    crew_renamed: t("Renamed the crew of {names}", { names }),
    cohost_added: t("{names} became a co-host", { names }),
    cohost_removed: t("{names} is no longer a co-host", { names }),
    judges_added: t("Named {names} to judge", { names }),
    judges_removed: isOwn ? t("Stepped down as a judge") : t("Took {names} off the panel", { names }),
  }[act.kind];
}

function Log({ tournament }: { tournament: Tournament }) {
  const params = { id: tournament.id };
  const acts = usePagedList("GET /api/tournaments/:id/log", { params }, { pageSize: 30 });
  return (
    <>
      <Rows label={t("Organisers' log")} list={acts} empty={EMPTY}>
        {(logged) => (
          <Row
            key={logged.id}
            lead={<Avatar person={logged.actor} />}
            title={wordAct(tournament, logged)}
            to={"seriesId" in logged.act ? seriesPath({ id: logged.act.seriesId }) : undefined}
            facts={`@${logged.actor.username} · ${formatDateTime(logged.at)}`}
          >
            {logged.reason && <p className="user-text rounded-thumb bg-surface p-3">{logged.reason}</p>}
          </Row>
        )}
      </Rows>
      <ShowMore list={acts} />
      <a
        href={urlOf("GET /api/tournaments/:id/log.json", { params })}
        download={`tournament-${tournament.id}-log.json`}
        className="self-start font-bold underline underline-offset-2"
      >
        {t("Download the signed log")}
      </a>
    </>
  );
}

export function LogPage() {
  return <SubPage title={t("Organisers' log")}>{(tournament) => <Log tournament={tournament} />}</SubPage>;
}
