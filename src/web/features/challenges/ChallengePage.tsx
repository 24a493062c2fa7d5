import { useQuery } from "@tanstack/react-query";
import { Link2, Upload } from "lucide-react";
import { Link, useParams } from "react-router";
import type { Challenge } from "../../../contract/api/challenges.ts";
import { formatCredits } from "../../../contract/credits.ts";
import { t } from "../../../contract/words.ts";
import { hasCode } from "../../lib/api.ts";
import { copyText } from "../../lib/clipboard.ts";
import { formatDateTime, formatDuration } from "../../lib/format.ts";
import { useCrown } from "../../lib/look.ts";
import { arenaPath } from "../../lib/paths.ts";
import { apiQuery } from "../../lib/queries.ts";
import { useNow } from "../../lib/site-clock.ts";
import { useTitle } from "../../lib/title.ts";
import { WatchPlayer } from "../../player/WatchPlayer.tsx";
import { Badge } from "../../ui/Badge.tsx";
import { Button, ButtonLink } from "../../ui/Button.tsx";
import { EmptyState, Loaded, Skeleton } from "../../ui/States.tsx";
import { ArenaArt, useArenaOf } from "../arenas/index.ts";
import { useFreshLists } from "../battles/index.ts";
import { JoinButton } from "./JoinButton.tsx";
import { challengeTiming, DIFFICULTY_LABELS } from "./wording.ts";

function factsOf(
  { limits, status, startsAt, deadline, prize, prizesLeft }: Challenge,
  crown = t("The crown"),
): [string, string][] {
  return [
    [
      t("Prize"),
      prizesLeft > 0
        ? t("{credits} for each of the next {prizesLeft, plural, one {# winner} other {# winners}}", {
            credits: formatCredits(prize),
            prizesLeft,
          })
        : crown,
    ],
    [status === "upcoming" ? t("Starts") : t("Started"), formatDateTime(startsAt)],
    [status === "ended" ? t("Ended") : t("Ends"), deadline ? formatDateTime(deadline) : t("Ongoing")],
    [t("Your clip"), t("Up to {duration}", { duration: formatDuration(limits.maxSeconds) })],
  ];
}

function Details({ challenge }: { challenge: Challenge }) {
  const crown = useCrown();
  const arenaOf = useArenaOf();
  const { title, description, arena, video, status, difficulty, participants, myStanding } = challenge;
  const timing = challengeTiming(challenge, useNow(30_000));
  useTitle(title);
  return (
    <div className="grid gap-5 lg:grid-cols-[minmax(0,26rem)_1fr] lg:gap-10">
      {video?.url ? (
        <div className="stage relative h-[45svh] overflow-hidden rounded-card lg:h-[36rem]">
          <WatchPlayer clip={video} label={t("Introduction to {title}", { title })} />
        </div>
      ) : (
        <ArenaArt arena={arenaOf(arena)} className="aspect-video w-full self-start rounded-card" />
      )}
      <div className="flex min-w-0 flex-col gap-4">
        <div className="flex flex-wrap items-center gap-2 text-sm text-muted">
          <Badge>{timing}</Badge>
          <Link to={arenaPath(arena)} className="touch-target relative font-bold text-fore underline">
            {arenaOf(arena).name}
          </Link>
          <span>
            {DIFFICULTY_LABELS[difficulty]} ·{" "}
            {t("{participants, plural, one {# participant} other {# participants}}", { participants })}
          </span>
        </div>
        <h1 dir="auto" className="display text-d2 wrap-anywhere lg:text-d3">
          {title}
        </h1>
        {description && <p className="user-text text-lg">{description}</p>}
        <div className="flex flex-wrap gap-2">
          {(status !== "ended" || myStanding) && (
            <JoinButton challenge={challenge}>
              <Upload /> {t("Submit video")}
            </JoinButton>
          )}
          <Button variant="soft" onClick={() => copyText(location.href, t("Link copied to clipboard."))}>
            <Link2 /> {t("Copy link")}
          </Button>
        </div>
        <p className="text-muted">
          {t(
            "Send a clip, and you are paired with the next person who joins. The crowd then has a day to vote.",
          )}
        </p>
        <dl className="grid grid-cols-[auto_1fr] gap-x-6 gap-y-2 rounded-card bg-surface p-4">
          {factsOf(challenge, crown?.one).map(([name, value]) => (
            <div key={name} className="contents">
              <dt className="text-muted">{name}</dt>
              <dd className="font-bold">{value}</dd>
            </div>
          ))}
        </dl>
      </div>
    </div>
  );
}

export function ChallengePage() {
  const id = Number(useParams().id);
  const query = useQuery(apiQuery("GET /api/challenges/:id", { params: { id } }));
  useFreshLists();
  return (
    <div className="page py-4 lg:py-7">
      {hasCode(query.error, "not_found") || hasCode(query.error, "bad_input") ? (
        <EmptyState
          as="h1"
          sticker="compass"
          title={t("Challenge not found")}
          text={t("No challenge has this link.")}
        >
          <ButtonLink to="/arena">{t("Go to the Arena")}</ButtonLink>
        </EmptyState>
      ) : (
        <Loaded query={query} skeleton={<Skeleton className="h-96 rounded-card" />}>
          {(challenge) => <Details challenge={challenge} />}
        </Loaded>
      )}
    </div>
  );
}
