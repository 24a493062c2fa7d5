import { useState } from "react";
import { useDebounced } from "../../lib/debounced.ts";
import { plural } from "../../lib/format.ts";
import { usePagedList } from "../../lib/paged.ts";
import { ButtonLink } from "../../ui/Button.tsx";
import { SearchBox } from "../../ui/SearchBox.tsx";
import { ShowMore } from "../../ui/States.tsx";
import { AddLinkButton } from "../music/AddLinkButton.tsx";
import { Cover } from "../music/Cover.tsx";
import { ManageTrack } from "../music/ManageTrack.tsx";
import { trackPath } from "../music/tracks.ts";
import { AdminOnly } from "./AdminOnly.tsx";
import { AdminPage } from "./AdminPage.tsx";
import { Row, Rows } from "./rows.tsx";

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
