import { Check, ChevronRight, Swords, UserRound } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { useNavigationType } from "react-router";
import type { ArenaId } from "../../../contract/arenas.ts";
import { t } from "../../../contract/words.ts";
import { useMe } from "../../features/accounts/index.ts";
import { useArenaOf } from "../../features/arenas/index.ts";
import {
  ArenaChips,
  BattleGrid,
  FeaturedSlot,
  StatusChips,
  useFeatured,
  useFilters,
  useFreshLists,
} from "../../features/battles/index.ts";
import { lobbyPath, newBattlePath } from "../../lib/paths.ts";
import { Button, ButtonLink } from "../../ui/Button.tsx";
import { OnDesktop } from "../../ui/ByWidth.tsx";
import { ContestsPage } from "../../ui/ContestsPage.tsx";
import { Section } from "../../ui/Section.tsx";
import { EmptyState } from "../../ui/States.tsx";
import { BattlesHero } from "./BattlesHero.tsx";
import { Invitations } from "./Invitations.tsx";
import { Panels } from "./Panels.tsx";
import { HeadlineStats } from "./Stats.tsx";

function FeaturedLive({ arena }: { arena?: ArenaId }) {
  return <FeaturedSlot featured={useFeatured({ arena, status: "live" })} />;
}

function Browser() {
  const arenaOf = useArenaOf();
  const me = useMe();
  const { arena, status, mine, set, clear } = useFilters();
  const userId = mine ? me?.id : undefined;
  const isFiltered = Boolean(arena || status || userId);
  const hasFeatured = !userId && (!status || status === "live");

  // Someone who follows a link to a filtered list has come for the list, not for the carousel.
  const top = useRef<HTMLDivElement>(null);
  const [cameForList] = useState(useNavigationType() === "PUSH" && isFiltered);
  useEffect(() => {
    if (cameForList) top.current?.scrollIntoView();
  }, [cameForList]);

  const empty = (
    <EmptyState
      sticker={isFiltered ? "magnifying-glass" : "trophy"}
      title={isFiltered ? t("No Battles Match") : t("No Battles Yet")}
      text={
        isFiltered
          ? t("Try another filter, or start the battle you were looking for.")
          : t("Two clips, side by side. The crowd decides.")
      }
    >
      <ButtonLink to={newBattlePath({ arena })}>{t("Start Your Battle")}</ButtonLink>
      {isFiltered && (
        <Button variant="outline" onClick={clear}>
          {t("Clear filters")}
        </Button>
      )}
    </EmptyState>
  );
  const mineToggle = me && (
    <Button
      small
      variant={mine ? "solid" : "soft"}
      aria-pressed={mine}
      onClick={() => set("mine", mine ? undefined : "1")}
    >
      {mine ? <Check /> : <UserRound />} {t("Mine")}
    </Button>
  );
  const lobby = arena && (
    <ButtonLink to={lobbyPath(arena)} variant="soft" small>
      {t("{arena} lobby", { arena: arenaOf(arena).name })} <ChevronRight />
    </ButtonLink>
  );

  return (
    <div ref={top} className="grid grid-cols-1 gap-8 xl:grid-cols-[minmax(0,1fr)_20rem]">
      <Section title={t("Find a battle")} action={mineToggle}>
        <ArenaChips />
        <div className="flex flex-wrap items-center justify-between gap-2 border-t border-line pt-3.5">
          <StatusChips />
          {lobby}
        </div>
        <div className="flex flex-col gap-7">
          {hasFeatured && <FeaturedLive key={arena} arena={arena} />}
          <BattleGrid filter={{ arena, status, userId }} empty={empty} />
        </div>
      </Section>
      <Panels />
    </div>
  );
}

export function BattlesPage() {
  const me = useMe();
  useFreshLists();
  const action = (
    <div className="flex items-center gap-10 max-sm:*:flex-1">
      <OnDesktop>
        <HeadlineStats />
      </OnDesktop>
      <ButtonLink to={newBattlePath()}>
        <Swords /> {t("Start New Battle")}
      </ButtonLink>
    </div>
  );
  return (
    <ContestsPage
      title={t("Battles")}
      text={t("Two clips, side by side. The crowd decides.")}
      action={action}
    >
      {me && <Invitations key={me.id} />}
      <BattlesHero />
      <Browser />
    </ContestsPage>
  );
}
