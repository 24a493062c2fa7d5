import { useQuery } from "@tanstack/react-query";
import type { Media } from "../../../../contract/api/media.ts";
import { t } from "../../../../contract/words.ts";
import { copyText } from "../../../lib/clipboard.ts";
import { Loaded, Skeleton } from "../../../ui/States.tsx";
import { paletteOf } from "./palette.ts";

const SAMPLE_SIZE = 64;

async function readPalette(url: string): Promise<string[]> {
  const picture = Object.assign(new Image(), { src: url });
  await picture.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: SAMPLE_SIZE, height: SAMPLE_SIZE });
  const context = canvas.getContext("2d");
  if (!context) throw new Error("This browser can't read pictures.");
  // Smoothing would blend neighbours into colors that aren't in the picture.
  context.imageSmoothingEnabled = false;
  context.drawImage(picture, 0, 0, SAMPLE_SIZE, SAMPLE_SIZE);
  return paletteOf(context.getImageData(0, 0, SAMPLE_SIZE, SAMPLE_SIZE).data);
}

function Swatches({ url }: { url: string }) {
  const palette = useQuery({ queryKey: ["palette", url], queryFn: () => readPalette(url) });
  return (
    <Loaded query={palette} skeleton={<Skeleton className="h-16 rounded-thumb" />}>
      {(colors) => (
        <div className="flex gap-1">
          {colors.map((color) => (
            <button
              key={color}
              type="button"
              aria-label={t("Copy {color}", { color })}
              className="flex min-w-0 flex-1 flex-col gap-1 text-[0.6875rem] tabular-nums"
              onClick={() => copyText(color)}
            >
              <span className="h-12 rounded-badge border border-line" style={{ backgroundColor: color }} />
              {color}
            </button>
          ))}
        </div>
      )}
    </Loaded>
  );
}

export function ColorPalette({ media }: { media: Media | null }) {
  if (media?.posterUrl) return <Swatches url={media.posterUrl} />;
  const isComing = media?.status === "processing" && media.kind !== "audio";
  return (
    <p className="text-sm text-muted">
      {isComing
        ? t("Its colors show once your file is ready.")
        : t("Add a photo or a video to see its colors.")}
    </p>
  );
}
