import { clsx } from "clsx";
import type { Arena } from "../../../contract/api/arenas.ts";
import { Pattern, Sticker } from "../../ui/Sticker.tsx";
import { useFrame } from "./use-frame.ts";

interface Props {
  arena: Pick<Arena, "look" | "imageUrl"> & { slug?: string };
  /** It needs a size from here. */
  className: string;
}

/** It fills a parent that is `relative isolate`, behind whatever else is there. */
export const ArenaPicture = ({ url, onError }: { url: string; onError?(): void }) => (
  <img
    src={url}
    alt=""
    loading="lazy"
    draggable={false}
    onError={onError}
    className="absolute inset-0 -z-1 size-full object-cover"
  />
);

/** An arena's own picture, or else a frame of its latest winner, or else its stickers on its pattern. */
export function ArenaArt({ arena: { slug, look, imageUrl }, className }: Props) {
  const frame = useFrame(imageUrl ? undefined : slug);
  const url = imageUrl ?? frame.url;
  return (
    <Pattern
      look={look}
      className={clsx(
        "relative isolate grid place-items-center overflow-hidden [container-type:size]",
        className,
      )}
    >
      {url && <ArenaPicture url={url} onError={frame.onError} />}
      {!url && !frame.isAwaited && (
        <>
          <Sticker
            name={look.accents[0]}
            bare
            className="absolute top-[14%] left-[max(7%,50%-70cqh)] w-[19cqmin] [@container(aspect-ratio>1.8)]:top-[60%]"
          />
          <Sticker name={look.sticker} className="w-[74cqmin]" />
          <Sticker
            name={look.accents[1]}
            bare
            className="absolute right-[max(6%,50%-70cqh)] bottom-[24%] w-[19cqmin]"
          />
        </>
      )}
    </Pattern>
  );
}

/** The same with one sticker, whose width is the class `sticker`. */
export function ArenaTile({
  arena: { look, imageUrl },
  className,
  sticker,
  bare,
}: Props & { sticker: string; bare?: boolean }) {
  return (
    <Pattern
      look={look}
      className={clsx("relative isolate grid shrink-0 place-items-center overflow-hidden", className)}
    >
      {imageUrl ? (
        <ArenaPicture url={imageUrl} />
      ) : (
        <Sticker name={look.sticker} bare={bare} className={sticker} />
      )}
    </Pattern>
  );
}
