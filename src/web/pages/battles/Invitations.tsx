import { useQuery } from "@tanstack/react-query";
import { Link } from "react-router";
import type { Battle } from "../../../contract/api/battle-shapes.ts";
import { t } from "../../../contract/words.ts";
import { ArenaTile, useArena } from "../../features/arenas/index.ts";
import { DeclineButton, useBattleDialogs, votingText } from "../../features/battles/index.ts";
import { reasonOf } from "../../lib/api.ts";
import { battlePath } from "../../lib/paths.ts";
import { apiQuery } from "../../lib/queries.ts";
import { rich } from "../../lib/rich.tsx";
import { siteName } from "../../lib/site-name.ts";
import { Button, ButtonLink } from "../../ui/Button.tsx";
import { Section } from "../../ui/Section.tsx";
import { ErrorPanel } from "../../ui/States.tsx";

function Invitation({ battle, onAccept }: { battle: Battle; onAccept(): void }) {
  const arena = useArena(battle.arena);
  const facts = {
    bdi: <bdi className="font-bold text-fore" />,
    name: battle.host?.displayName ?? siteName.get(),
    arena: arena.name,
    voting: votingText(battle),
  };
  return (
    <li className="flex flex-wrap items-center gap-3 rounded-card bg-surface p-3">
      <ArenaTile arena={arena} className="size-16 rounded-thumb" sticker="w-11" />
      <div className="min-w-0 flex-1 basis-48">
        <Link
          dir="auto"
          to={battlePath(battle)}
          className="-my-3 block truncate py-3 text-lg font-extrabold hover:underline"
        >
          {battle.title}
        </Link>
        <p className="text-sm text-muted wrap-anywhere">
          {battle.answer
            ? rich("<bdi>{name}</bdi> answered your clip · {arena} · {voting}", facts)
            : rich("<bdi>{name}</bdi> invited you · {arena} · {voting}", facts)}
        </p>
      </div>
      <div className="flex gap-2 max-sm:w-full max-sm:*:flex-1">
        {battle.answer ? (
          <ButtonLink to={battlePath(battle)}>{t("Take a look")}</ButtonLink>
        ) : (
          <Button onClick={onAccept}>{t("Accept")}</Button>
        )}
        <DeclineButton battleId={battle.id} variant="outline" />
      </div>
    </li>
  );
}

/** For a signed-in reader. It takes no room until somebody invites them. */
export function Invitations() {
  const { data: battles = [], error, refetch } = useQuery(apiQuery("GET /api/battles/invitations"));
  const { open, dialogs } = useBattleDialogs();
  return (
    <>
      {error && (
        <ErrorPanel
          message={t("Your invitations didn't load. {reason}", { reason: reasonOf(error) })}
          onRetry={refetch}
        />
      )}
      {battles.length > 0 && (
        <Section
          title={t("Your invitations")}
          note={battles.some(({ answer }) => answer) ? undefined : t("Accept by adding your clip")}
        >
          <ul className="grid grid-cols-1 gap-3 lg:grid-cols-2">
            {battles.map((battle) => (
              <Invitation key={battle.id} battle={battle} onAccept={() => open.enter(battle)} />
            ))}
          </ul>
        </Section>
      )}
      {dialogs}
    </>
  );
}
