import { clsx } from "clsx";
import type { Media } from "../../contract/api/media.ts";

/** Fills the frame around a clip of another shape. A stretched placeholder is soft already, and a filter would slow every frame. */
export function Backdrop({
  clip: { placeholder, posterUrl },
}: {
  clip: Pick<Media, "placeholder" | "posterUrl">;
}) {
  const src = placeholder ?? posterUrl;
  return (
    src && (
      <img
        src={src}
        alt=""
        loading="lazy"
        className={clsx("absolute inset-0 size-full object-cover opacity-50", !placeholder && "blur-2xl")}
      />
    )
  );
}
