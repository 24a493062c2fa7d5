import { useQuery } from "@tanstack/react-query";
import { Check } from "lucide-react";
import { MUSIC_LIMITS, trackLabel } from "../../../../contract/music.ts";
import { excerpt } from "../../../../contract/text.ts";
import { t } from "../../../../contract/words.ts";
import { useDebounced } from "../../../lib/debounced.ts";
import type { Fields } from "../../../lib/fields.ts";
import { apiQuery } from "../../../lib/queries.ts";
import { Loaded, Skeleton } from "../../../ui/States.tsx";
import type { PostValues } from "../../posts/index.ts";

const SHOWN = 3;

export function MusicMatch({ fields: { values, set } }: { fields: Fields<PostValues> }) {
  const words = [values.content, ...values.hashtags].join(" ");
  const text = useDebounced(excerpt(words, MUSIC_LIMITS.draftLength), 400);
  const matches = useQuery(apiQuery("GET /api/music/suggestions", { query: { text, mood: values.mood } }));

  return (
    <Loaded
      query={matches}
      skeleton={<Skeleton className="h-40 rounded-thumb" />}
      empty={<p className="text-sm text-muted">{t("This site's catalogue has no tracks yet.")}</p>}
    >
      {(tracks) =>
        tracks.slice(0, SHOWN).map((track) => (
          <button
            key={track.id}
            type="button"
            aria-pressed={track.id === values.trackId}
            className="flex items-center gap-2 rounded-thumb px-3 py-1.5 text-start hover:bg-surface aria-pressed:bg-surface"
            onClick={() => set({ trackId: track.id, musicTrack: trackLabel(track) })}
          >
            <span className="flex min-w-0 flex-1 flex-col">
              <bdi className="truncate font-bold">{track.title}</bdi>
              <bdi className="truncate text-sm text-muted">{track.artist}</bdi>
            </span>
            {track.id === values.trackId && <Check />}
          </button>
        ))
      }
    </Loaded>
  );
}
