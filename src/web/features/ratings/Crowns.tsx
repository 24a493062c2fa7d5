import { Link } from "react-router";
import type { ScopedRating } from "../../../contract/api/ratings.ts";
import { ARENA_LOOKS } from "../../../contract/arena-looks.ts";
import { OVERALL } from "../../../contract/ratings.ts";
import { t } from "../../../contract/words.ts";
import { formatNumber } from "../../lib/format.ts";
import { Card } from "../../ui/Card.tsx";
import { Pattern, Sticker } from "../../ui/Sticker.tsx";
import { THEMES } from "../battles/index.ts";

export function Crowns({ ratings }: { ratings: ScopedRating[] }) {
  const won = ratings.flatMap(({ scope, crowns }) =>
    scope !== OVERALL && crowns > 0 ? { scope, crowns } : [],
  );
  return (
    <Card title={t("Crowns")}>
      {won.length === 0 && (
        <p className="text-muted">{t("None yet. Each battle won brings its arena's crown.")}</p>
      )}
      <ul className="grid grid-cols-[repeat(auto-fill,minmax(6rem,1fr))] gap-3 empty:hidden">
        {won.map(({ scope, crowns }) => (
          <li key={scope}>
            <Link
              to={`/leaderboard?arena=${scope}`}
              className="flex flex-col gap-1.5 rounded-thumb text-center"
            >
              <Pattern
                look={ARENA_LOOKS[scope]}
                className="flex aspect-square flex-col items-center justify-center rounded-thumb"
              >
                <Sticker name="crown" className="z-1 -mb-2 w-2/5 -rotate-12" />
                <Sticker name={ARENA_LOOKS[scope].sticker} className="w-1/2" />
              </Pattern>
              <span className="text-sm font-bold">
                {THEMES[scope].crown} {crowns > 1 && `×${formatNumber(crowns)}`}
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </Card>
  );
}
