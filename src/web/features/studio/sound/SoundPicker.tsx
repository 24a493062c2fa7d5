import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { FileAudio } from "lucide-react";
import { useEffect, useState } from "react";
import { t } from "../../../../contract/words.ts";
import { useDebounced } from "../../../lib/debounced.ts";
import { IfOn } from "../../../lib/features.tsx";
import { apiQuery } from "../../../lib/queries.ts";
import { buttonClass } from "../../../ui/Button.tsx";
import { Chips } from "../../../ui/Choice.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { SearchBox } from "../../../ui/SearchBox.tsx";
import { Loaded, Skeletons } from "../../../ui/States.tsx";
import { stopMusic, TrackOption } from "../../music/index.ts";
import type { Project } from "../draft/project.ts";
import { withSound } from "../draft/timeline.ts";
import { FileButton } from "../parts/FileButton.tsx";

const LISTS = [
  { value: "trending", label: t("Trending") },
  { value: "new", label: t("New") },
  { value: "liked", label: t("Liked") },
] as const;
const SHOWN = 30;

function Catalogue({ choose }: { choose(trackId: number): void }) {
  const [list, setList] = useState<(typeof LISTS)[number]["value"]>("trending");
  const [typed, setTyped] = useState("");
  const q = useDebounced(typed.trim()) || undefined;
  const tracks = useQuery({
    ...apiQuery("GET /api/music", { query: { q, list, source: "versus", limit: SHOWN } }),
    placeholderData: keepPreviousData,
  });
  useEffect(() => stopMusic, []);

  return (
    <>
      {/* Before the search box, which would raise a phone's keyboard over the list. */}
      <Chips label={t("List")} value={list} options={LISTS} onChange={setList} />
      <SearchBox label={t("Search sounds")} value={typed} onChange={setTyped} />
      <div className="-m-1 flex h-[40dvh] flex-col gap-2 overflow-y-auto p-1">
        <Loaded
          query={tracks}
          skeleton={<Skeletons count={4} className="h-11 rounded-badge" />}
          empty={
            <p className="m-auto text-center text-muted">
              {q
                ? t("No sound here matches that.")
                : t("No sounds here yet. You can use a file of your own.")}
            </p>
          }
        >
          {(found) => (
            <ul aria-label={t("Sounds")} className="flex flex-col gap-2">
              {found.map((track) => (
                <TrackOption key={track.id} track={track} onPick={() => choose(track.id)} />
              ))}
            </ul>
          )}
        </Loaded>
      </div>
    </>
  );
}

export function SoundPicker({ project, onClose }: { project: Project; onClose(): void }) {
  function choose(trackId: number) {
    project.update((draft) => withSound(draft, { trackId }));
    onClose();
  }

  return (
    <Dialog stage title={t("Sounds")} onClose={onClose}>
      <IfOn feature="music">
        <Catalogue choose={choose} />
      </IfOn>
      <FileButton
        label={t("Use your own audio")}
        kinds={["audio"]}
        className={buttonClass({ variant: "soft" })}
        onPick={([file]) => {
          if (file) project.addSound(file);
          onClose();
        }}
      >
        <FileAudio /> {t("Use your own audio")}
      </FileButton>
    </Dialog>
  );
}
