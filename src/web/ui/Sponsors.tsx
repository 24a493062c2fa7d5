import { clsx } from "clsx";
import type { SeriesSummary } from "../../contract/api/series.ts";
import { t } from "../../contract/words.ts";

/** Each once, sized by the text around them. */
export function Sponsors({ sponsors, className }: Pick<SeriesSummary, "sponsors"> & { className?: string }) {
  const logos = new Map(sponsors.map(({ name, logoUrl }) => [name, logoUrl]));
  if (logos.size === 0) return null;
  return (
    <ul
      aria-label={t("Sponsors")}
      className={clsx("flex flex-wrap items-center gap-x-[1em] gap-y-1 font-extrabold", className)}
    >
      {[...logos].map(([name, logoUrl]) => (
        <li key={name}>
          {logoUrl ? (
            <img
              src={logoUrl}
              alt={name}
              className="h-[2em] max-w-[8em] rounded-badge bg-white object-contain p-1"
            />
          ) : (
            <bdi>{name}</bdi>
          )}
        </li>
      ))}
    </ul>
  );
}
