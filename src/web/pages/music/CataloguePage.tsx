import { useState } from "react";
import { t } from "../../../contract/words.ts";
import { AdminOnly } from "../../features/accounts/index.ts";
import { AddLinkButton, Cover, ManageTrack, trackPath } from "../../features/music/index.ts";
import { useDebounced } from "../../lib/debounced.ts";
import { usePagedList } from "../../lib/paged.ts";
import { rich } from "../../lib/rich.tsx";
import { AdminPage } from "../../ui/admin/AdminPage.tsx";
import { Row, Rows } from "../../ui/admin/rows.tsx";
import { ButtonLink } from "../../ui/Button.tsx";
import { SearchBox } from "../../ui/SearchBox.tsx";
import { ShowMore } from "../../ui/States.tsx";

const EMPTY = {
  sticker: "headphone",
  title: t("No tracks here"),
  text: t("Add a link to a song, or search for other words."),
};

function Tracks() {
  const [typed, setTyped] = useState("");
  const q = useDebounced(typed.trim()) || undefined;
  const tracks = usePagedList("GET /api/music", { query: { q, list: "new" } }, { pageSize: 30 });
  return (
    <>
      <div className="flex items-center gap-2">
        <SearchBox label={t("Search tracks")} value={typed} onChange={setTyped} className="flex-1" />
        <AddLinkButton />
      </div>
      <Rows label={t("Tracks")} list={tracks} empty={EMPTY}>
        {(track) => (
          <Row
            key={track.id}
            lead={<Cover track={track} className="size-11 rounded-badge" />}
            title={track.title}
            to={trackPath(track.id)}
            facts={rich(
              "<bdi>{artist}</bdi> · {plays, plural, one {# play} other {# plays}} · on {posts, plural, one {# post} other {# posts}}",
              { bdi: <bdi />, artist: track.artist, plays: track.plays, posts: track.posts },
            )}
            actions={
              track.postId ? (
                <ButtonLink to={`/post/${track.postId}`} variant="soft" small>
                  {t("Open its post")}
                </ButtonLink>
              ) : (
                <ManageTrack track={track} />
              )
            }
          />
        )}
      </Rows>
      <ShowMore list={tracks} />
    </>
  );
}

export function CataloguePage() {
  return (
    <AdminPage title={t("Music")}>
      <AdminOnly>
        <p className="text-muted">
          {t("Links to songs, and the sounds of audio posts. A sound goes when its post does.")}
        </p>
        <Tracks />
      </AdminOnly>
    </AdminPage>
  );
}
