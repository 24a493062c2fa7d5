import type { SeriesSummary } from "../../../contract/api/series.ts";
import { t } from "../../../contract/words.ts";

export function Sponsors({ sponsors }: Pick<SeriesSummary, "sponsors">) {
  if (sponsors.length === 0) return null;
  return (
    <ul aria-label={t("Sponsors")} className="flex flex-wrap items-center gap-x-5 gap-y-2 font-extrabold">
      {sponsors.map(({ name, logoUrl }) => (
        <li key={name + logoUrl}>
          {logoUrl ? (
            <img
              src={logoUrl}
              alt={name}
              className="h-10 max-w-40 rounded-badge bg-white object-contain p-1"
            />
          ) : (
            <bdi>{name}</bdi>
          )}
        </li>
      ))}
    </ul>
  );
}
