import { useQuery } from "@tanstack/react-query";
import { Upload } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { Link } from "react-router";
import type { ArenaId } from "../../../contract/arenas.ts";
import { challengePath } from "../../../contract/challenges.ts";
import { t } from "../../../contract/words.ts";
import { newBattlePath } from "../../lib/paths.ts";
import { apiQuery } from "../../lib/queries.ts";
import { rich } from "../../lib/rich.tsx";
import { useNow } from "../../lib/site-clock.ts";
import { ButtonLink } from "../../ui/Button.tsx";
import { Loaded, Skeleton } from "../../ui/States.tsx";
import { useArena } from "../arenas/index.ts";
import { JoinButton } from "./JoinButton.tsx";
import { challengeTiming } from "./wording.ts";

function Offer({ title, note, children }: { title: ReactNode; note: string; children: ReactNode }) {
  return (
    <div className="flex items-center justify-between gap-3">
      <div className="min-w-0">
        <h3 className="font-bold wrap-anywhere">{title}</h3>
        <p className="text-sm text-muted">{note}</p>
      </div>
      {children}
    </div>
  );
}

/** The way into an arena: its next challenge, or else a battle of one's own. */
export function EntryBox({ arena, takesFocus = false }: { arena: ArenaId; takesFocus?: boolean }) {
  const box = useRef<HTMLElement>(null);
  const challenges = useQuery(apiQuery("GET /api/challenges", { query: { arena, limit: 1 } }));
  const now = useNow(30_000);

  useEffect(() => {
    if (!takesFocus || !challenges.isSuccess) return;
    box.current?.scrollIntoView({ block: "center" });
    box.current?.querySelector<HTMLElement>("button, a")?.focus({ preventScroll: true });
  }, [takesFocus, challenges.isSuccess]);

  const { archived } = useArena(arena);
  const ownBattle = archived ? (
    <Offer title={t("This arena is archived")} note={t("It takes no new battles")}>
      <ButtonLink to="/arena">{t("See all arenas")}</ButtonLink>
    </Offer>
  ) : (
    <Offer title={t("Next: your battle")} note={t("Set the terms, then add your clip")}>
      <ButtonLink to={newBattlePath({ arena })}>
        <Upload /> {t("Submit video")}
      </ButtonLink>
    </Offer>
  );
  return (
    <section ref={box} aria-label={t("Next challenge")}>
      <Loaded query={challenges} skeleton={<Skeleton className="h-11 rounded-thumb" />} empty={ownBattle}>
        {(list) =>
          list.map((challenge) => (
            <Offer
              key={challenge.id}
              title={rich("Next: <link>{title}</link>", {
                link: (words) => (
                  <bdi>
                    <Link to={challengePath(challenge.id)} className="underline">
                      {words}
                    </Link>
                  </bdi>
                ),
                title: challenge.title,
              })}
              note={challengeTiming(challenge, now)}
            >
              <JoinButton challenge={challenge}>
                <Upload /> {t("Submit video")}
              </JoinButton>
            </Offer>
          ))
        }
      </Loaded>
    </section>
  );
}
