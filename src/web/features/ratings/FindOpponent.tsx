import { useQuery } from "@tanstack/react-query";
import { Crosshair } from "lucide-react";
import { useState } from "react";
import type { ArenaId } from "../../../contract/arenas.ts";
import { t } from "../../../contract/words.ts";
import { newBattlePath } from "../../lib/paths.ts";
import { apiQuery } from "../../lib/queries.ts";
import { rich } from "../../lib/rich.tsx";
import { Button, ButtonLink } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { EmptyState, Loaded, Skeletons } from "../../ui/States.tsx";
import { whenSignedIn } from "../accounts/index.ts";
import { useArenaOf } from "../arenas/index.ts";
import { CreatorCard } from "./CreatorCard.tsx";

function Opponents({ arena }: { arena?: ArenaId }) {
  const arenaOf = useArenaOf();
  const query = useQuery({ ...apiQuery("GET /api/ratings/opponents", { query: { arena } }), gcTime: 0 });
  const nobody = (
    <EmptyState
      sticker="trophy"
      title={t("No rated rivals yet")}
      text={t("Open a battle and let one come to you.")}
    >
      <ButtonLink to={newBattlePath({ arena })}>{t("Start Your Battle")}</ButtonLink>
    </EmptyState>
  );
  return (
    <Loaded query={query} skeleton={<Skeletons count={3} className="h-22 rounded-thumb" />}>
      {({ rating, opponents }) =>
        opponents.length === 0 ? (
          nobody
        ) : (
          <>
            <p className="text-muted">
              {arena
                ? rich("Nearest to your {arena} rating of <b>{rating}</b>.", {
                    arena: arenaOf(arena).name,
                    b: <strong className="text-fore" />,
                    rating,
                  })
                : rich("Nearest to your overall rating of <b>{rating}</b>.", {
                    b: <strong className="text-fore" />,
                    rating,
                  })}
            </p>
            <ul className="flex flex-col gap-2">
              {opponents.map((creator) => (
                <CreatorCard key={creator.userId} creator={creator} />
              ))}
            </ul>
          </>
        )
      }
    </Loaded>
  );
}

export function FindOpponent({ arena }: { arena?: ArenaId }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => whenSignedIn(t("Sign in to find an opponent."), () => setOpen(true))}>
        <Crosshair /> {t("Find an opponent")}
      </Button>
      {isOpen && (
        <Dialog title={t("Find an opponent")} wide onClose={() => setOpen(false)}>
          <Opponents arena={arena} />
        </Dialog>
      )}
    </>
  );
}
