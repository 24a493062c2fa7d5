import { useQuery } from "@tanstack/react-query";
import { Flag } from "lucide-react";
import { Link, useNavigate, useParams } from "react-router";
import type { Track } from "../../../contract/api/music.ts";
import { SOURCE_NAMES, trackLabel } from "../../../contract/music.ts";
import { t } from "../../../contract/words.ts";
import { useMe } from "../../features/accounts/index.ts";
import { startReport } from "../../features/moderation/index.ts";
import { Cover, LikeButton, ListenButton, ManageTrack, trackQuery } from "../../features/music/index.ts";
import { PostGrid, useDraft } from "../../features/posts/index.ts";
import { isNotFound } from "../../lib/api.ts";
import { formatCountdown } from "../../lib/format.ts";
import { idInPath } from "../../lib/ids.ts";
import { usePagedList } from "../../lib/paged.ts";
import { postPath, profilePath, recordToPath } from "../../lib/paths.ts";
import { useTitle } from "../../lib/title.ts";
import { Badge } from "../../ui/Badge.tsx";
import { Button, ButtonLink } from "../../ui/Button.tsx";
import { NotFound } from "../../ui/NotFound.tsx";
import { Section } from "../../ui/Section.tsx";
import { EmptyState, Loaded, Skeleton } from "../../ui/States.tsx";

function UseThisSound({ track }: { track: Track }) {
  const fields = useDraft(useMe()?.id);
  if (track.source === "versus" && !track.isUsable) return <Badge>{t("Not offered for clips")}</Badge>;
  // Another service's song can't be mixed in, only named.
  return (
    <ButtonLink
      to={track.isUsable ? recordToPath(track.id) : "/create?type=video"}
      onClick={() => fields.set({ trackId: track.id, musicTrack: trackLabel(track) })}
    >
      {track.isUsable ? t("Use this sound") : t("Credit it in a post")}
    </ButtonLink>
  );
}

function Heading({ track }: { track: Track }) {
  const { title, artist, creator, source, duration, plays, likes, postId, isPublic } = track;
  return (
    <header className="grid grid-cols-[auto_minmax(0,1fr)] items-center gap-4 sm:gap-x-6">
      <Cover track={track} className="size-28 rounded-card sm:row-span-2 sm:size-48" />
      <div className="flex flex-col items-start gap-1.5 wrap-anywhere sm:self-end">
        <h1 dir="auto" className="display text-d2 lg:text-d3">
          {title}
        </h1>
        <bdi className="text-lg font-bold">
          {creator ? (
            <Link to={profilePath(creator)} className="hover:underline">
              {artist}
            </Link>
          ) : (
            artist
          )}
        </bdi>
        <p className="text-muted">
          {duration === null ? SOURCE_NAMES[source] : formatCountdown(duration)} ·{" "}
          {t("{plays, plural, one {# play} other {# plays}}", { plays })} ·{" "}
          {t("{likes, plural, one {# like} other {# likes}}", { likes })}
        </p>
      </div>
      <div className="flex flex-wrap items-center gap-2 max-sm:col-span-2 sm:self-start">
        <ListenButton track={track} />
        <LikeButton track={track} />
        {isPublic ? <UseThisSound track={track} /> : <Badge>{t("Not public")}</Badge>}
        {postId && (
          <ButtonLink to={postPath({ id: postId })} variant="soft">
            {t("Original post")}
          </ButtonLink>
        )}
      </div>
    </header>
  );
}

function Posts({ track }: { track: Track }) {
  const posts = usePagedList("GET /api/posts", { query: { track: track.id } }, { pageSize: 20 });
  return (
    <Section
      title={t("Posts with this sound")}
      note={t("{posts, plural, one {# public post} other {# public posts}}", { posts: track.posts })}
    >
      <PostGrid
        list={posts}
        empty={
          <EmptyState
            sticker="microphone"
            title={t("No posts yet")}
            text={t("Posts that use it will show here.")}
          />
        }
      />
    </Section>
  );
}

function TrackDetails({ id }: { id: number }) {
  const navigate = useNavigate();
  const query = useQuery({ ...trackQuery(id), refetchOnMount: "always" });
  const isGone = isNotFound(query.error);
  useTitle(query.data && !isGone ? trackLabel(query.data) : t("Music"));
  if (isGone) {
    return (
      <EmptyState
        as="h1"
        sticker="headphone"
        title={t("Track not available")}
        text={t("It was removed, or isn't shared with you.")}
      >
        <ButtonLink to="/music">{t("Browse music")}</ButtonLink>
      </EmptyState>
    );
  }
  return (
    <Loaded query={query} skeleton={<Skeleton className="h-48 rounded-card" />}>
      {(track) => (
        <>
          <Heading track={track} />
          {track.mayEdit && (
            <ManageTrack track={track} onRemoved={() => navigate("/music", { replace: true })} />
          )}
          {!track.isMine && (
            <Button
              variant="soft"
              small
              className="self-start"
              onClick={() => startReport({ kind: "track", id: track.id })}
            >
              <Flag /> {t("Report this track")}
            </Button>
          )}
          <Posts track={track} />
        </>
      )}
    </Loaded>
  );
}

export function TrackPage() {
  const id = idInPath(useParams().id);
  if (!id) return <NotFound />;
  return (
    <div className="page flex max-w-4xl flex-col gap-6 py-4 lg:py-7">
      <TrackDetails key={id} id={id} />
    </div>
  );
}
