import { Link } from "react-router";
import type { Arena } from "../../../contract/api/arenas.ts";
import { t } from "../../../contract/words.ts";
import type { Reply } from "../../lib/api.ts";
import { formatNumber } from "../../lib/format.ts";
import { useCrown, useCrownSticker } from "../../lib/look.ts";
import { Card } from "../../ui/Card.tsx";
import { Pattern, Sticker } from "../../ui/Sticker.tsx";
import { ArenaPicture, useArenaOf } from "../arenas/index.ts";

function CrownArt({ arena: { look, imageUrl } }: { arena: Arena }) {
  return (
    <Pattern
      look={look}
      className="relative isolate flex aspect-square flex-col items-center justify-center overflow-hidden rounded-thumb"
    >
      <Sticker name={useCrownSticker()} className="z-1 -mb-2 w-2/5 -rotate-12" />
      {imageUrl ? <ArenaPicture url={imageUrl} /> : <Sticker name={look.sticker} className="w-1/2" />}
    </Pattern>
  );
}

export function Crowns({ won }: { won: Reply<"GET /api/users/:id/crowns"> }) {
  const arenaOf = useArenaOf();
  const crown = useCrown();
  return (
    <Card title={crown?.many ?? t("Crowns")}>
      {won.length === 0 && (
        <p className="text-muted">
          {crown
            ? t("Win battles to earn {crowns}.", { crowns: crown.many })
            : t("None yet. Each battle won brings its arena's crown.")}
        </p>
      )}
      <ul className="grid grid-cols-[repeat(auto-fill,minmax(6rem,1fr))] gap-3 empty:hidden">
        {won.map(({ arena, crowns }) => (
          <li key={arena}>
            <Link
              to={`/leaderboard?arena=${arena}`}
              className="flex flex-col gap-1.5 rounded-thumb text-center"
            >
              <CrownArt arena={arenaOf(arena)} />
              <span className="text-sm font-bold">
                {arenaOf(arena).crown} {crowns > 1 && `×${formatNumber(crowns)}`}
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </Card>
  );
}
