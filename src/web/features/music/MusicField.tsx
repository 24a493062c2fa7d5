// A post's music: pick a suggestion, search, paste a link, or just type a name.
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { X } from "lucide-react";
import { useRef } from "react";
import type { Track } from "../../../contract/api/music.ts";
import type { Mood } from "../../../contract/moods.ts";
import { MUSIC_LIMITS, trackLabel } from "../../../contract/music.ts";
import { LINK_RULE, looksLikeLink, parseMusicLink } from "../../../contract/music-links.ts";
import { excerpt } from "../../../contract/text.ts";
import { t, word } from "../../../contract/words.ts";
import { useDebounced } from "../../lib/debounced.ts";
import { apiQuery } from "../../lib/queries.ts";
import { Button } from "../../ui/Button.tsx";
import { TextField } from "../../ui/Field.tsx";
import { Loaded, Skeletons } from "../../ui/States.tsx";
import { AddLinkButton } from "./AddLinkButton.tsx";
import { TrackOption } from "./TrackRow.tsx";

const DRAFT_PAUSE_MS = 600;

interface Choice {
  musicTrack: string;
  trackId?: number | null;
}

interface MusicFieldProps {
  values: Choice & { content: string; hashtags: string[]; mood: Mood };
  /** An audio post becomes a track itself, under the name that is typed here. */
  isAudio: boolean;
  onChange(choice: Choice): void;
}

function NothingFound({ typed, onAdded }: { typed: string; onAdded(track: Track): void }) {
  if (parseMusicLink(typed)) return <AddLinkButton pasted={typed} onAdded={onAdded} />;
  if (looksLikeLink(typed)) return <p className="font-semibold text-error">{word(LINK_RULE)}</p>;
  return (
    <p className="text-muted">
      {typed ? t("No track matches, so your post shows the name as typed.") : t("No music to suggest yet.")}
    </p>
  );
}

function Options({ values, onPick }: Pick<MusicFieldProps, "values"> & { onPick(track: Track): void }) {
  const q = useDebounced(values.musicTrack.trim());
  const text = useDebounced([values.content, ...values.hashtags].join(" "), DRAFT_PAUSE_MS);
  const source = q
    ? apiQuery("GET /api/music", { query: { q, limit: MUSIC_LIMITS.suggestions } })
    : apiQuery("GET /api/music/suggestions", {
        query: { text: excerpt(text, MUSIC_LIMITS.draftLength), mood: values.mood },
      });
  const tracks = useQuery({ ...source, placeholderData: keepPreviousData });
  return (
    <div className="no-scrollbar -m-1 flex min-w-0 items-center gap-2 overflow-x-auto p-1 text-sm">
      <Loaded
        query={tracks}
        skeleton={<Skeletons count={2} className="h-24 flex-1 rounded-badge" />}
        empty={<NothingFound typed={q} onAdded={onPick} />}
      >
        {(found) => (
          <ul
            aria-label={q ? t("Matching tracks") : t("Suggested tracks")}
            className="grid flex-1 gap-x-5 gap-y-2 max-sm:auto-cols-[15rem] max-sm:grid-flow-col max-sm:grid-rows-[auto_auto] sm:grid-cols-[repeat(auto-fill,minmax(14rem,1fr))]"
          >
            {found.map((track) => (
              <TrackOption key={track.id} track={track} onPick={() => onPick(track)} />
            ))}
          </ul>
        )}
      </Loaded>
    </div>
  );
}

function hintFor({ values, isAudio }: MusicFieldProps): string {
  if (values.trackId)
    return t(
      "Your post credits this track and links to it. Choosing it here doesn't change your file's sound.",
    );
  return isAudio ? t("Name your sound. If the post is public, others can find it under Music.") : "";
}

export function MusicField(props: MusicFieldProps) {
  const { values, onChange } = props;
  const box = useRef<HTMLInputElement>(null);

  /** The pressed button is about to go, so the focus moves to the box, unless that would raise a keyboard. */
  function choose(choice: Choice) {
    onChange(choice);
    if (matchMedia("(pointer: fine)").matches) box.current?.focus();
  }

  return (
    <div className="flex min-w-0 flex-col gap-2.5">
      <TextField
        ref={box}
        name="musicTrack"
        label={t("Music (optional)")}
        placeholder={t("Search, paste a link or type a name")}
        autoComplete="off"
        hint={hintFor(props)}
        value={values.musicTrack}
        onChange={(musicTrack) => onChange({ musicTrack, trackId: null })}
        // Here Enter means "search", and must not share the post.
        onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
      />
      {values.trackId ? (
        <Button
          variant="soft"
          small
          className="self-start"
          onClick={() => choose({ musicTrack: "", trackId: null })}
        >
          <X /> {t("Remove track")}
        </Button>
      ) : (
        <Options
          values={values}
          onPick={(track) => choose({ musicTrack: trackLabel(track), trackId: track.id })}
        />
      )}
    </div>
  );
}
