import { Link2, Settings } from "lucide-react";
import { Link } from "react-router";
import type { Person } from "../../../../contract/api/accounts.ts";
import type { Tournament } from "../../../../contract/api/tournaments.ts";
import type { ArenaId } from "../../../../contract/arenas.ts";
import { formatCredits } from "../../../../contract/credits.ts";
import { nameFormats } from "../../../../contract/stages.ts";
import { t } from "../../../../contract/words.ts";
import { hasShareSheet, shareLink } from "../../../lib/clipboard.ts";
import { MATCH_DESK_PATH, managePath, profilePath, tournamentPath } from "../../../lib/paths.ts";
import { rich } from "../../../lib/rich.tsx";
import { useNow } from "../../../lib/site-clock.ts";
import { Button, ButtonLink, IconButton } from "../../../ui/Button.tsx";
import { LinkedText } from "../../../ui/LinkedText.tsx";
import { Avatar, PersonName } from "../../../ui/Person.tsx";
import { Pattern, Sticker } from "../../../ui/Sticker.tsx";
import { useMe } from "../../accounts/index.ts";
import { ArenaArt, useArenaOf } from "../../arenas/index.ts";
import { standingOf } from "../entrant/standing.ts";
import { fieldText } from "../field-text.ts";
import { StatusBadge } from "../StatusBadge.tsx";
import { currentRound, currentStageOf } from "../stages/stage-view.ts";
import { payoutOf } from "../wording.ts";
import { KeepUp } from "./KeepUp.tsx";
import { MoreMenu } from "./MoreMenu.tsx";

const ART = "lg:h-auto lg:w-[40%] lg:shrink-0 lg:[clip-path:polygon(2.75rem_0,100%_0,100%_100%,0_100%)]";

function Champion({ person, arena }: { person: Person; arena: ArenaId }) {
  const arenaOf = useArenaOf();
  return (
    <Pattern look={arenaOf(arena).look} className={`grid place-items-center px-10 pt-14 pb-6 ${ART}`}>
      <Link
        to={profilePath(person)}
        className="relative flex min-w-0 max-w-full animate-rise flex-col items-center"
      >
        <Sticker name="crown" className="absolute -top-11 w-18 -rotate-12" />
        <Avatar person={person} size={128} className="ring-4 ring-white" />
        <span className="slant -mt-3 bg-fire px-3 py-1 text-sm font-extrabold uppercase text-ink">
          {t("Champion")}
        </span>
        <PersonName person={person} className="display bg-ink px-4 py-2 text-d2 *:pe-1" />
      </Link>
    </Pattern>
  );
}

function Art({ tournament: { winner, posterUrl, arena } }: { tournament: Tournament }) {
  const arenaOf = useArenaOf();
  if (winner) return <Champion person={winner} arena={arena} />;
  if (posterUrl) return <img src={posterUrl} alt="" className={`aspect-video object-cover ${ART}`} />;
  return <ArenaArt arena={arenaOf(arena)} className={`h-22 ${ART}`} />;
}

function shareLabel(isOpenToAll: boolean): string {
  if (hasShareSheet()) return isOpenToAll ? t("Share join link") : t("Share link");
  return isOpenToAll ? t("Copy join link") : t("Copy link");
}

function progressText(tournament: Tournament): string | undefined {
  const stage = currentStageOf(tournament);
  if (stage?.format === "qualifier")
    return stage.status === "ranking" ? t("Judging closed") : t("Being judged");
  return stage && currentRound(stage, stage.rounds)?.name;
}

export function Hero({ tournament }: { tournament: Tournament }) {
  const arenaOf = useArenaOf();
  const { title, description, arena, status, host, isOrganiser } = tournament;
  const share = () => shareLink(tournamentPath(tournament), title);
  const isOpenToAll = status === "open" && tournament.admission !== "invitation";
  const me = useMe();
  const isJudging =
    status === "running" &&
    tournament.matches.length > 0 &&
    tournament.judges.some(({ id }) => id === me?.id);
  const hasPart = standingOf(tournament, me?.id, useNow(30_000)) !== null;
  const prize = payoutOf(tournament).first;
  const facts = [
    arenaOf(arena).name,
    nameFormats(tournament.formats),
    fieldText(tournament),
    status === "running" && progressText(tournament),
    prize > 0 && status !== "cancelled" && t("Prize: {credits}", { credits: formatCredits(prize) }),
  ];
  return (
    <header className="stage">
      <div className="mx-auto flex max-w-[90rem] flex-col lg:min-h-72 lg:flex-row-reverse">
        <Art tournament={tournament} />
        <div className="flex min-w-0 flex-1 flex-col items-start justify-center gap-3 px-(--gutter) py-5 lg:py-8">
          <div className="flex flex-wrap items-center gap-x-3 gap-y-1.5">
            <StatusBadge status={status} />
            <p className="font-semibold text-muted">{facts.filter(Boolean).join(" · ")}</p>
          </div>
          <h1 className="display max-w-full text-d2 wrap-anywhere lg:text-d3">
            <bdi>{title}</bdi>
          </h1>
          {description && (
            <p className="user-text max-w-2xl text-muted lg:text-lg">
              <LinkedText text={description} plain />
            </p>
          )}
          {status === "cancelled" && (
            <p className="text-lg">
              {t("This tournament ended with no champion, and all credits went back.")}
            </p>
          )}
          <div className="flex w-full items-center gap-2">
            <Link
              to={profilePath(host)}
              className="touch-target relative me-auto flex min-w-0 items-center gap-2 lg:me-3"
            >
              <Avatar person={host} size={28} />
              {rich("<muted>Hosted by</muted><host></host>", {
                muted: <span className="shrink-0 text-muted" />,
                host: <PersonName person={host} />,
              })}
            </Link>
            {!isOrganiser && (
              <IconButton icon={Link2} label={shareLabel(isOpenToAll)} small onClick={share} />
            )}
            <MoreMenu tournament={tournament} />
          </div>
          <div className="flex max-w-full flex-wrap items-center gap-2 empty:hidden max-sm:*:px-3">
            {isJudging && (
              <ButtonLink to={MATCH_DESK_PATH} small>
                {t("Judge the matches")}
              </ButtonLink>
            )}
            {isOrganiser && (
              <>
                <Button variant={isOpenToAll ? "solid" : "soft"} small onClick={share}>
                  <Link2 /> {shareLabel(isOpenToAll)}
                </Button>
                <ButtonLink to={managePath(tournament)} variant="soft" small>
                  <Settings /> {t("Manage")}
                </ButtonLink>
              </>
            )}
            <KeepUp tournament={tournament} isFirst={!isOrganiser && !hasPart && !isOpenToAll} />
          </div>
        </div>
      </div>
    </header>
  );
}
