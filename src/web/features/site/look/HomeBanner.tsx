import type { Look } from "../../../../contract/api/site-look.ts";
import { useLook } from "../../../lib/look.ts";

/** The words have a ground of their own, so that no picture can make them unreadable. */
export function Banner({ title, text, picture }: NonNullable<Look["banner"]>) {
  return (
    <div className="stage overflow-hidden rounded-card">
      {picture && <img src={picture.url} alt="" className="aspect-3/1 w-full object-cover" />}
      {(title || text) && (
        <div dir="auto" className="flex flex-col gap-1.5 p-4 wrap-anywhere lg:px-7 lg:py-5">
          {title && <h2 className="display text-d1 lg:text-d2">{title}</h2>}
          {text && <p className="text-muted lg:text-lg">{text}</p>}
        </div>
      )}
    </div>
  );
}

export function HomeBanner() {
  const banner = useLook()?.banner;
  return banner && <Banner {...banner} />;
}
