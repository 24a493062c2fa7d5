import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Music, X } from "lucide-react";
import { useState } from "react";
import { t } from "../../../../contract/words.ts";
import { useDebounced } from "../../../lib/debounced.ts";
import { useFeatures } from "../../../lib/features.tsx";
import { apiQuery } from "../../../lib/queries.ts";
import { Button } from "../../../ui/Button.tsx";
import { Checkbox, TextField } from "../../../ui/Field.tsx";
import { Loaded, Skeletons } from "../../../ui/States.tsx";
import { TrackOption } from "../../music/index.ts";
import { Beat } from "./ClipTermsNote.tsx";
import type { ClipTerms } from "./use-beat.ts";

const SHOWN = 5;

function BeatSearch({ onPick }: { onPick(trackId: number): void }) {
  const [typed, setTyped] = useState("");
  const q = useDebounced(typed.trim()) || undefined;
  const tracks = useQuery({
    ...apiQuery("GET /api/music", { query: { q, source: "versus", limit: SHOWN } }),
    placeholderData: keepPreviousData,
  });
  return (
    <>
      <TextField
        name="beat"
        label={t("Find a beat")}
        hint={t("To use your own, share it as an audio post first.")}
        autoComplete="off"
        autoFocus
        value={typed}
        onChange={setTyped}
        // Here Enter means "search", and must not send the form.
        onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
      />
      <Loaded
        query={tracks}
        skeleton={<Skeletons count={2} className="h-11 rounded-badge" />}
        empty={<p className="text-muted">{t("No sound here matches.")}</p>}
      >
        {(found) => (
          <ul aria-label={t("Matching tracks")} className="flex flex-col gap-2">
            {found.map((track) => (
              <TrackOption key={track.id} track={track} onPick={() => onPick(track.id)} />
            ))}
          </ul>
        )}
      </Loaded>
    </>
  );
}

interface ClipTermsFieldsProps {
  values: { trackId?: number | null; oneTake: boolean };
  onChange(changes: Partial<ClipTerms>): void;
}

export function ClipTermsFields({ values: { trackId, oneTake }, onChange }: ClipTermsFieldsProps) {
  const { music } = useFeatures();
  const [isSearching, setSearching] = useState(false);
  function choose(chosen: number | null) {
    onChange({ trackId: chosen });
    setSearching(false);
  }
  const hasBeat = Boolean(trackId) || isSearching;
  return (
    <div className="flex min-w-0 flex-col gap-2.5">
      {(music || hasBeat) && (
        <Button
          variant="soft"
          small
          className="self-start"
          onClick={() => (hasBeat ? choose(null) : setSearching(true))}
        >
          {hasBeat ? <X /> : <Music />} {hasBeat ? t("No set beat") : t("Set a beat for every entry")}
        </Button>
      )}
      {isSearching && <BeatSearch onPick={choose} />}
      {trackId && <Beat trackId={trackId} />}
      <Checkbox checked={oneTake} onChange={(chosen) => onChange({ oneTake: chosen })}>
        {t("One unedited take, recorded here")}
      </Checkbox>
    </div>
  );
}
