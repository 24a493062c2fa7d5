import { useQuery, useQueryClient } from "@tanstack/react-query";
import { Share2, X } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { t } from "../../../contract/words.ts";
import { api } from "../../lib/api.ts";
import { useReducedMotion } from "../../lib/media-query.ts";
import { apiQuery } from "../../lib/queries.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { Segmented } from "../../ui/Choice.tsx";
import { FullScreen } from "../../ui/FullScreen.tsx";
import { Pattern, Sticker } from "../../ui/Sticker.tsx";
import { useArenaOf } from "../arenas/index.ts";
import { Banner } from "./Banner.tsx";
import type { Win } from "./contest.ts";
import { cardUrl, videoUrl } from "./files/addresses.ts";
import { FileToPost, isAbsent } from "./files/FileToPost.tsx";
import { fileName, useFile } from "./files/use-file.ts";

const KINDS = [
  { value: "picture", label: t("Picture") },
  { value: "video", label: t("Video") },
] as const;

const CONFETTI = ["party-popper", "sparkles", "glowing-star", "balloon"].flatMap((name, kind) =>
  [0, 1, 2, 3, 4].map((turn) => {
    const index = turn * 4 + kind;
    // Multiples of primes scatter them.
    const style = {
      left: `${(index * 37) % 92}%`,
      top: `${30 + ((index * 23) % 65)}%`,
      animationDelay: `${index * 90}ms`,
    };
    return { name, index, style };
  }),
);

/** It ends by itself within four seconds. */
function Confetti() {
  if (useReducedMotion()) return null;
  return (
    <div aria-hidden className="pointer-events-none absolute inset-0 overflow-hidden">
      {CONFETTI.map(({ name, index, style }) => (
        <span key={index} style={style} className="absolute w-11 animate-float opacity-0 lg:w-16">
          <Sticker name={name} bare className="w-full" />
        </span>
      ))}
    </div>
  );
}

function Celebration({
  kind,
  id,
  title,
  arena,
  headline,
  sticker,
  battleId,
  onClose,
}: Win & { onClose(): void }) {
  const arenaOf = useArenaOf();
  const stage = useRef<HTMLDivElement>(null);
  const [chosen, setChosen] = useState<"picture" | "video">("picture");
  const files = {
    picture: useFile(cardUrl(kind, id), fileName(t("Winner: {title}", { title }), id, "jpg")),
    video: useFile(battleId ? videoUrl(battleId) : null, fileName(title, battleId ?? id, "mp4")),
  };
  const hasVideo = battleId !== null && !isAbsent(files.video);
  const shown = hasVideo ? chosen : "picture";
  const { pattern, shade, tones } = arenaOf(arena).look;
  return (
    <FullScreen ref={stage} title={headline} keys={{}} onClose={onClose} className="relative">
      <Pattern look={{ pattern, tones: [shade, `${tones[0]}33`] }} className="absolute inset-0" />
      <div className="relative flex w-full max-w-5xl flex-col gap-3 overflow-y-auto p-4 lg:flex-row lg:items-center lg:gap-14 lg:p-10">
        <header className="flex min-w-0 animate-rise items-center gap-3 max-lg:pe-11 lg:flex-1 lg:flex-col lg:items-start lg:gap-5">
          <Sticker name={sticker} className="w-20 -rotate-12 lg:w-44" />
          <div className="min-w-0">
            <p aria-hidden className="display text-[2.125rem] text-fire wrap-anywhere lg:text-[6rem]">
              {headline}
            </p>
            <p dir="auto" className="line-clamp-2 text-lg font-bold wrap-anywhere lg:mt-3 lg:text-d2">
              {title}
            </p>
          </div>
        </header>
        <div className="flex flex-col gap-3 max-lg:flex-1 lg:h-full lg:max-h-200 lg:w-96">
          {hasVideo && (
            <Segmented
              label={t("Something to post")}
              value={shown}
              options={KINDS}
              onChange={setChosen}
              className="shrink-0"
            />
          )}
          <FileToPost kind={shown} state={files[shown]} className="min-h-56 flex-1" />
        </div>
      </div>
      <Confetti />
      <div className="absolute top-4 right-4">
        <IconButton icon={X} label={t("Close")} variant="scrim" onClick={onClose} />
      </div>
    </FullScreen>
  );
}

/** It opens by itself the first time, and from its banner after that. */
export function WinnersMoment(win: Win) {
  const { kind, id } = win;
  const queries = useQueryClient();
  const [isOpen, setOpen] = useState(false);
  const { data } = useQuery(apiQuery("GET /api/me/wins/:kind/:id", { params: { kind, id } }));
  const isNews = data?.isCelebrated === false;
  useEffect(() => {
    if (!isNews) return;
    const params = { kind, id };
    setOpen(true);
    queries.setQueryData(apiQuery("GET /api/me/wins/:kind/:id", { params }).queryKey, { isCelebrated: true });
    // If this is lost, they are congratulated once more.
    api("PUT /api/me/wins/:kind/:id/celebrated", { params }).catch(() => {});
  }, [isNews, kind, id, queries]);

  return (
    <>
      <Banner sticker={win.sticker} title={t("Show it off")} text={t("Your win, ready for your story.")}>
        <Button onClick={() => setOpen(true)}>
          <Share2 /> {t("Share your win")}
        </Button>
      </Banner>
      {isOpen && <Celebration {...win} onClose={() => setOpen(false)} />}
    </>
  );
}
