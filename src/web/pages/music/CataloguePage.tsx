import { useState } from "react";
import { AdminOnly } from "../../features/accounts/index.ts";
import { AddLinkButton, Cover, ManageTrack, trackPath } from "../../features/music/index.ts";
import { useDebounced } from "../../lib/debounced.ts";
import { plural } from "../../lib/format.ts";
import { usePagedList } from "../../lib/paged.ts";
import { AdminPage } from "../../ui/admin/AdminPage.tsx";
import { Row, Rows } from "../../ui/admin/rows.tsx";
import { ButtonLink } from "../../ui/Button.tsx";
import { SearchBox } from "../../ui/SearchBox.tsx";
import { ShowMore } from "../../ui/States.tsx";

const EMPTY = {
  sticker: "headphone",
  title: "No tracks here",
  text: "Add a link to a song, or search for other words.",
};

function Tracks() {
  const [typed, setTyped] = useState("");
  const q = useDebounced(typed.trim()) || undefined;
  const tracks = usePagedList("GET /api/music", { query: { q, list: "new" } }, { pageSize: 30 });
  return (
    <>
      <div className="flex items-center gap-2">
        <SearchBox label="Search tracks" value={typed} onChange={setTyped} className="flex-1" />
        <AddLinkButton />
      </div>
      <Rows label="Tracks" list={tracks} empty={EMPTY}>
        {(track) => (
          <Row
            key={track.id}
            lead={<Cover track={track} className="size-11 rounded-badge" />}
            title={track.title}
            to={trackPath(track.id)}
            facts={
              <>
                <bdi>{track.artist}</bdi> · {plural(track.plays, "play")} · on {plural(track.posts, "post")}
              </>
            }
            actions={
              track.postId ? (
                <ButtonLink to={`/post/${track.postId}`} variant="soft" small>
                  Open its post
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
    <AdminPage title="Music">
      <AdminOnly>
        <p className="text-muted">
          Links to songs, and the sounds of audio posts. A sound goes when its post does.
        </p>
        <Tracks />
      </AdminOnly>
    </AdminPage>
  );
}
