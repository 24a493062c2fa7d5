import { useState } from "react";
import { useNavigate } from "react-router";
import { looksLikeLink } from "../../../contract/music-links.ts";
import { t } from "../../../contract/words.ts";
import { AddLinkButton, TrackRow, trackPath } from "../../features/music/index.ts";
import { useDebounced } from "../../lib/debounced.ts";
import { IfOn } from "../../lib/features.tsx";
import { MOOD_FILTERS, useMoodFilter } from "../../lib/mood.ts";
import { usePagedList } from "../../lib/paged.ts";
import { useTitle } from "../../lib/title.ts";
import { useUrlChoice } from "../../lib/url-choice.ts";
import { BluetoothButton } from "../../player/devices/BluetoothButton.tsx";
import { Chips, Segmented } from "../../ui/Choice.tsx";
import { SearchBox } from "../../ui/SearchBox.tsx";
import { EmptyState, Loaded, ShowMore, Skeletons } from "../../ui/States.tsx";

const LISTS = [
  { value: "trending", label: t("Trending") },
  { value: "new", label: t("New") },
  { value: "liked", label: t("Liked") },
] as const;

const INVITATION = t("Add a link to a song, or share an audio post of your own.");
const EMPTY = {
  trending: { title: t("No trending music yet"), text: INVITATION },
  new: { title: t("No music yet"), text: INVITATION },
  liked: { title: t("No liked tracks yet"), text: t("Press the heart on a track to keep it here.") },
  filtered: {
    title: t("No tracks found"),
    text: t("Try other words or another mood, or add the song's link."),
  },
};

export function MusicPage() {
  useTitle(t("Music"));
  const navigate = useNavigate();
  const [list, setList] = useUrlChoice("list", ["trending", "new", "liked"]);
  const [mood, setMood] = useMoodFilter();
  const [typed, setTyped] = useState("");
  const q = useDebounced(typed.trim()) || undefined;
  const tracks = usePagedList("GET /api/music", { query: { q, list, mood } }, { pageSize: 20 });
  const isFiltered = q !== undefined || mood !== "all";

  return (
    <div className="page flex max-w-3xl flex-col gap-4 py-4 lg:py-7">
      <header className="flex flex-wrap items-center gap-2">
        <h1 className="display me-auto text-d2 lg:text-d3">{t("Music")}</h1>
        <BluetoothButton />
        <AddLinkButton
          pasted={looksLikeLink(typed) ? typed : undefined}
          onAdded={({ id }) => navigate(trackPath(id))}
        />
      </header>
      <div className="flex flex-col gap-3 sm:flex-row sm:items-center">
        <SearchBox
          label={t("Search tracks, or paste a link")}
          value={typed}
          onChange={setTyped}
          className="sm:flex-1"
        />
        <Segmented label={t("Show")} value={list} options={LISTS} onChange={setList} className="sm:w-64" />
      </div>
      <IfOn feature="moods">
        <Chips label={t("Filter by mood")} value={mood} options={MOOD_FILTERS} onChange={setMood} />
      </IfOn>
      <Loaded
        query={tracks}
        skeleton={<Skeletons count={6} className="h-11 rounded-badge" />}
        empty={<EmptyState as="h2" sticker="headphone" {...EMPTY[isFiltered ? "filtered" : list]} />}
      >
        {(found) => (
          <ol aria-label={t("Tracks")} className="flex flex-col gap-4">
            {found.map((track, index) => (
              <TrackRow
                key={track.id}
                track={track}
                rank={list === "trending" && !isFiltered ? index + 1 : undefined}
              />
            ))}
          </ol>
        )}
      </Loaded>
      <ShowMore list={tracks} />
    </div>
  );
}
