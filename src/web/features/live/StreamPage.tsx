import { clsx } from "clsx";
import { Swords } from "lucide-react";
import { Link, useParams } from "react-router";
import { hasRole } from "../../../contract/accounts.ts";
import type { Stream } from "../../../contract/api/live.ts";
import { t } from "../../../contract/words.ts";
import { isNotFound } from "../../lib/api.ts";
import { idInPath } from "../../lib/ids.ts";
import { profilePath } from "../../lib/paths.ts";
import { useTitle } from "../../lib/title.ts";
import { useStream } from "../../player/live/use-stream.ts";
import { ButtonLink } from "../../ui/Button.tsx";
import { NotFound } from "../../ui/NotFound.tsx";
import { Avatar, PersonName } from "../../ui/Person.tsx";
import { Loaded, Skeleton } from "../../ui/States.tsx";
import { TimeAgo } from "../../ui/Time.tsx";
import { useMe } from "../accounts/index.ts";
import { ReportButton } from "../moderation/index.ts";
import { StreamActions } from "./audience/StreamActions.tsx";
import { StreamChat } from "./audience/StreamChat.tsx";
import { currentBroadcast } from "./broadcast.ts";
import { DeleteReplayButton } from "./DeleteReplayButton.tsx";
import { EndButton } from "./EndButton.tsx";
import { Screen } from "./Screen.tsx";
import { Studio } from "./Studio.tsx";

/** While it is live, the picture's badge counts the audience. */
function Byline({ stream: { creator, status, views, startedAt } }: { stream: Stream }) {
  return (
    <Link to={profilePath(creator)} className="me-auto flex min-w-0 items-center gap-3 rounded-thumb">
      <Avatar person={creator} size={44} />
      <span className="flex min-w-0 flex-col">
        <PersonName person={creator} className="text-lg" />
        {startedAt && (
          <span className="text-sm text-muted">
            {status === "live" ? t("Live") : t("{views, plural, one {# view} other {# views}}", { views })} ·{" "}
            <TimeAgo time={startedAt} />
          </span>
        )}
      </span>
    </Link>
  );
}

function StreamView({ stream }: { stream: Stream }) {
  const me = useMe();
  const sending = currentBroadcast.use();
  const broadcast = sending?.streamId === stream.id ? sending : null;
  const isMine = me?.id === stream.creator.id;
  const isOver = stream.status === "ended";
  useTitle(stream.title);

  return (
    <div className="flex flex-col gap-4 lg:grid lg:grid-cols-[minmax(0,1fr)_23rem] lg:items-start lg:gap-x-6">
      <div className="flex flex-col gap-4 max-lg:contents">
        <div
          className={clsx(
            "max-sm:-mx-(--gutter) max-sm:-mt-4",
            stream.mayWatch && !isOver && "pinned-stream",
          )}
        >
          <Screen stream={stream} camera={broadcast?.media} />
        </div>
        {isMine && !isOver && <Studio stream={stream} broadcast={broadcast} />}
        <div className="flex items-center justify-between gap-3">
          <h1 dir="auto" className="display text-d1 wrap-anywhere lg:text-d2">
            {stream.title}
          </h1>
          <ReportButton
            kind="stream"
            id={stream.id}
            authorId={stream.creator.id}
            label={t("Report this stream")}
            variant="soft"
          />
        </div>
        <div className="flex flex-wrap items-center gap-3">
          <Byline stream={stream} />
          <StreamActions stream={stream} />
          {stream.battleId && (
            <ButtonLink to={`/battle/${stream.battleId}`}>
              <Swords /> {t("Go to the battle")}
            </ButtonLink>
          )}
          {isMine && stream.isReplay && !stream.battleId && (
            <DeleteReplayButton id={stream.id} isPremium={stream.ticketPrice > 0} />
          )}
          {!isMine && !isOver && hasRole(me?.role ?? "user", "moderator") && (
            <EndButton stream={stream} asModerator />
          )}
        </div>
        {stream.description && (
          <p dir="auto" className="whitespace-pre-line wrap-anywhere">
            {stream.description}
          </p>
        )}
      </div>
      <StreamChat stream={stream} className="lg:h-[78dvh]" />
    </div>
  );
}

function StreamById({ id }: { id: number }) {
  const query = useStream(id);
  if (isNotFound(query.error)) return <NotFound />;
  return (
    <div className="page py-4 lg:py-7">
      <Loaded query={query} skeleton={<Skeleton className="h-[60dvh] rounded-card" />}>
        {(stream) => <StreamView stream={stream} />}
      </Loaded>
    </div>
  );
}

export function StreamPage() {
  const id = idInPath(useParams().id);
  return id ? <StreamById key={id} id={id} /> : <NotFound />;
}
