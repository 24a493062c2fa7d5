import { Link } from "react-router";
import { ARENA_LOOKS } from "../../../contract/arena-looks.ts";
import { t } from "../../../contract/words.ts";
import type { Reply } from "../../lib/api.ts";
import { formatNumber } from "../../lib/format.ts";
import { Card } from "../../ui/Card.tsx";
import { Pattern, Sticker } from "../../ui/Sticker.tsx";
import { THEMES } from "../battles/index.ts";

export function Crowns({ won }: { won: Reply<"GET /api/users/:id/crowns"> }) {
  return (
    <Card title={t("Crowns")}>
      {won.length === 0 && (
        <p className="text-muted">{t("None yet. Each battle won brings its arena's crown.")}</p>
      )}
      <ul className="grid grid-cols-[repeat(auto-fill,minmax(6rem,1fr))] gap-3 empty:hidden">
        {won.map(({ arena, crowns }) => (
          <li key={arena}>
            <Link
              to={`/leaderboard?arena=${arena}`}
              className="flex flex-col gap-1.5 rounded-thumb text-center"
            >
              <Pattern
                look={ARENA_LOOKS[arena]}
                className="flex aspect-square flex-col items-center justify-center rounded-thumb"
              >
                <Sticker name="crown" className="z-1 -mb-2 w-2/5 -rotate-12" />
                <Sticker name={ARENA_LOOKS[arena].sticker} className="w-1/2" />
              </Pattern>
              <span className="text-sm font-bold">
                {THEMES[arena].crown} {crowns > 1 && `×${formatNumber(crowns)}`}
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </Card>
  );
}
