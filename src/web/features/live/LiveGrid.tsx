import { clsx } from "clsx";
import { useEffect } from "react";
import { Link } from "react-router";
import type { Stream } from "../../../contract/api/live.ts";
import { streamPath } from "../../../contract/live.ts";
import { t } from "../../../contract/words.ts";
import { usePagedList } from "../../lib/paged.ts";
import { invalidate } from "../../lib/queries.ts";
import { Avatar, PersonName } from "../../ui/Person.tsx";
import { EmptyState, Loaded, ShowMore, Skeletons } from "../../ui/States.tsx";
import { StreamBadges } from "./StreamBadges.tsx";

const REFRESH_MS = 15_000;

function StreamTile({ stream }: { stream: Stream }) {
  return (
    <Link to={streamPath(stream.id)} className="group flex min-w-0 flex-col gap-0.5 rounded-thumb">
      <div className="relative mb-1.5 grid aspect-4/5 place-items-center overflow-hidden rounded-thumb bg-raised">
        <Avatar person={stream.creator} size={64} />
        {stream.thumbnail && (
          <img
            src={stream.thumbnail}
            alt=""
            loading="lazy"
            className="absolute inset-0 size-full object-cover transition group-hover:scale-105"
          />
        )}
        <StreamBadges stream={stream} className="bottom-2" />
      </div>
      <h3 dir="auto" className="line-clamp-2 font-extrabold wrap-anywhere group-hover:underline">
        {stream.title}
      </h3>
      <PersonName person={stream.creator} className="text-sm text-muted" />
      <p className="text-sm text-muted">
        {t("{views, plural, one {# view} other {# views}}", { views: stream.views })} ·{" "}
        {t("{likes, plural, one {# like} other {# likes}}", { likes: stream.likes })}
      </p>
    </Link>
  );
}

/** What is on air, and then replays. A `preview` is the first few, two abreast. */
export function LiveGrid({ preview }: { preview?: boolean }) {
  const list = usePagedList("GET /api/live-videos", {}, { pageSize: preview ? 4 : 20 });
  // No push tells of new streams and thumbnails.
  useEffect(() => {
    const ask = () => document.hidden || invalidate(["streams"]);
    const timer = setInterval(ask, REFRESH_MS);
    ask();
    return () => clearInterval(timer);
  }, []);

  return (
    <>
      <div
        className={clsx(
          "grid grid-cols-2 gap-x-3 gap-y-5",
          !preview && "sm:grid-cols-3 lg:grid-cols-5 lg:gap-x-4",
        )}
      >
        <Loaded
          query={list}
          skeleton={<Skeletons count={4} className="aspect-4/5 rounded-thumb" />}
          empty={
            <EmptyState
              sticker="movie-camera"
              title={t("No Live Videos Yet")}
              text={t("Nobody is streaming right now.")}
              className="col-span-full"
            />
          }
        >
          {(streams) => streams.map((stream) => <StreamTile key={stream.id} stream={stream} />)}
        </Loaded>
      </div>
      {!preview && <ShowMore list={list} />}
    </>
  );
}
