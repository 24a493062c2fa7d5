import { clsx } from "clsx";
import type { Media } from "../../contract/api/media.ts";

interface PhotoProps {
  photo: Media;
  /** How wide it is shown, as in the `sizes` attribute, so that the browser fetches no more than it needs. */
  sizes: string;
  /** Fills the frame. Otherwise all of the photo shows, over a blurred copy. */
  crop?: boolean;
}

/** Fills its parent. Its blurred placeholder shows until it has loaded. */
export function Photo({ photo, sizes, crop }: PhotoProps) {
  return (
    <div className="relative size-full overflow-hidden bg-white">
      {photo.placeholder && (
        <img
          src={photo.placeholder}
          alt=""
          className="absolute inset-0 size-full scale-125 object-cover blur-2xl"
        />
      )}
      <img
        src={photo.url ?? undefined}
        srcSet={photo.variants.map(({ url, width }) => `${url} ${width}w`).join(", ")}
        sizes={sizes}
        alt={photo.altText}
        loading="lazy"
        className={clsx("relative size-full", crop ? "object-cover" : "object-contain")}
      />
    </div>
  );
}
