import { clsx } from "clsx";
import type { Media } from "../../../../contract/api/media.ts";
import type { Post } from "../../../../contract/api/posts.ts";
import { Photo } from "../../../player/Photo.tsx";
import { PostClip } from "./PostClip.tsx";

/** In a feed a post's clip may be cropped and its comments open over it. Elsewhere they follow it. */
export type PostPlace = "feed" | "dialog" | "page";

/** A panorama's frame stops here, which leaves room for a clip's buttons. */
const WIDEST_FRAME = 2;

const ratioOf = ({ width, height }: Media) => (width && height ? width / height : 1);

/** Such a picture takes the card's whole width. Any other stands beside the text where there is room. */
export const isWide = (picture: Media) => ratioOf(picture) > 1.2;

interface PostPictureProps {
  post: Post;
  picture: Media;
  place: PostPlace;
  onProgress(share: number): void;
}

/** A post's clip or photo, in a frame that suits its shape. */
export function PostPicture({ post, picture, place, onProgress }: PostPictureProps) {
  const ratio = ratioOf(picture);
  const wide = isWide(picture);
  const isUpright = ratio < 1;
  return (
    <div
      style={wide ? { aspectRatio: Math.min(ratio, WIDEST_FRAME) } : undefined}
      className={clsx(
        "w-full overflow-hidden rounded-card",
        isUpright ? "aspect-[4/5]" : "aspect-square",
        !wide && "@xl:order-first @xl:row-span-2 @xl:max-h-none @xl:self-start",
        place === "feed" && "order-first",
        // A dialog is opened for the comments, which must start in view.
        place === "dialog" && (wide ? "max-h-[30dvh]" : "max-h-[45dvh]"),
        place !== "dialog" && wide && "max-h-[60dvh]",
      )}
    >
      {picture.kind === "video" ? (
        <PostClip post={post} clip={picture} crop={place === "feed" && isUpright} onProgress={onProgress} />
      ) : (
        <Photo photo={picture} sizes={`(min-width: 64rem) ${wide ? 52 : 22}rem, 100vw`} />
      )}
    </div>
  );
}
