import { clsx } from "clsx";
import { placeText } from "./wording.ts";

const podium = (place: number) => (place === 1 ? "bg-fire text-ink" : "bg-fore text-back");

export function PlaceMark({ place }: { place: number }) {
  return (
    <span
      className={clsx(
        "display grid h-8 min-w-12 shrink-0 place-items-center rounded-badge px-1.5 text-lg",
        place <= 3 ? podium(place) : "bg-surface",
      )}
    >
      {placeText(place)}
    </span>
  );
}
