import type { ArenaId } from "../../../contract/arenas.ts";
import { t } from "../../../contract/words.ts";
import { ArenaTile, useArena } from "../../features/arenas/index.ts";
import { LazyEntryBox } from "../../features/challenges/index.ts";
import { newBattlePath } from "../../lib/paths.ts";
import { useTitle } from "../../lib/title.ts";
import { ButtonLink } from "../../ui/Button.tsx";
import { Card } from "../../ui/Card.tsx";
import { SlashPair } from "../../ui/SlashPair.tsx";
import { EmptyPage, ErrorPage, Skeleton } from "../../ui/States.tsx";

export function BattleLoading({
  query,
}: {
  query: { error: unknown; isFetching: boolean; refetch(): unknown };
}) {
  if (query.error && !query.isFetching)
    return <ErrorPage title={t("This battle didn't load")} query={query} />;
  const pane = <Skeleton className="size-full" />;
  return (
    <div
      role="status"
      aria-label={t("Loading the battle")}
      className="stage battle-stage flex flex-col items-center gap-6 pt-13 pb-32 lg:pt-6 lg:pb-16"
    >
      <SlashPair left={pane} right={pane} className="w-full max-w-244 flex-1 lg:rounded-hero" />
      <Skeleton className="h-10 w-3/5 max-w-xl rounded-thumb lg:h-14" />
    </div>
  );
}

export function NoSuchBattle() {
  useTitle(t("Battle not found"));
  return (
    <EmptyPage
      sticker="compass"
      title={t("Battle not found")}
      text={t("No battle has this link. Check it, or pick another.")}
    >
      <ButtonLink to="/battles">{t("See all battles")}</ButtonLink>
    </EmptyPage>
  );
}

export function EmptyArena({ arena }: { arena: ArenaId }) {
  const shown = useArena(arena);
  const { title, noun, archived } = shown;
  useTitle(title);
  return (
    <>
      <section className="stage flex flex-col items-center gap-4 pb-10 text-center">
        <ArenaTile arena={shown} className="mb-2 h-56 w-full lg:h-80" sticker="w-36 lg:w-56" />
        <h1 className="display page text-d2 lg:text-d4">{title}</h1>
        <p className="page text-lg text-muted">
          {archived
            ? t("This arena is archived, and takes no new battles.")
            : t("No {arena} battle has been played yet. The stage is yours.", { arena: noun })}
        </p>
        {archived ? (
          <ButtonLink to="/arena">{t("See all arenas")}</ButtonLink>
        ) : (
          <ButtonLink to={newBattlePath({ arena })}>{t("Start Your Battle")}</ButtonLink>
        )}
      </section>
      {!archived && (
        <div className="page max-w-xl py-7">
          <Card title={t("Enter this arena")}>
            <LazyEntryBox arena={arena} />
          </Card>
        </div>
      )}
    </>
  );
}
