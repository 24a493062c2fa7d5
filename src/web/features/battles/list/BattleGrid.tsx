import { Play, Swords, Trophy, Vote } from "lucide-react";
import type { ReactNode } from "react";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import type { BattleFilter } from "../../../../contract/api/battles.ts";
import { isBeforeStart } from "../../../../contract/battles.ts";
import { t } from "../../../../contract/words.ts";
import { useFeatures } from "../../../lib/features.tsx";
import { usePagedList } from "../../../lib/paged.ts";
import { Button, IconButton } from "../../../ui/Button.tsx";
import { Loaded, ShowMore, Skeletons } from "../../../ui/States.tsx";
import { useMe } from "../../accounts/index.ts";
import { type BattleOpeners, useBattleDialogs } from "../dialog/use-battle-dialogs.tsx";
import { EntryLabel } from "../forms/EntryLabel.tsx";
import { BattleCard } from "../parts/BattleCard.tsx";
import { mayTakeSeat } from "../sides.ts";

const PAGE_SIZE = 12;

function mainAction({ isActive, status }: Battle, hasSeat: boolean) {
  if (isActive) return { icon: Play, label: t("Watch Live") };
  if (hasSeat) return { icon: Swords, label: t("Join Battle") };
  return isBeforeStart(status)
    ? { icon: Swords, label: t("See Line-up") }
    : { icon: Trophy, label: t("See Result") };
}

function CardButtons({ battle, open }: { battle: Battle; open: BattleOpeners }) {
  const hasSeat = mayTakeSeat(battle, useMe(), useFeatures());
  const { icon: Icon, label } = mainAction(battle, hasSeat);
  return (
    <div className="mt-1 flex gap-2">
      <Button
        small
        variant={battle.isActive || hasSeat ? "solid" : "soft"}
        className="flex-1"
        onClick={() => open.watch(battle)}
      >
        <Icon /> {label}
      </Button>
      {hasSeat && (
        <Button small variant="soft" className="flex-1" onClick={() => open.enter(battle)}>
          <EntryLabel battle={battle} />
        </Button>
      )}
      {battle.isActive && (
        <IconButton
          icon={Vote}
          label={t("Vote in {title}", { title: battle.title })}
          small
          onClick={() => open.watch(battle)}
        />
      )}
    </div>
  );
}

interface BattleGridProps {
  filter: Pick<BattleFilter, "arena" | "status" | "userId">;
  /** The id of a battle that the page already shows. */
  except?: number;
  empty: ReactNode;
}

export function BattleGrid({ filter, except, empty }: BattleGridProps) {
  const list = usePagedList("GET /api/battles", { query: filter }, { pageSize: PAGE_SIZE });
  const { open, dialogs } = useBattleDialogs();

  function cards(listed: Battle[]) {
    const battles = listed.filter(({ id }) => id !== except);
    if (battles.length === 0) return <div className="col-span-full">{empty}</div>;
    return battles.map((battle) => (
      <BattleCard key={battle.id} battle={battle}>
        <CardButtons battle={battle} open={open} />
      </BattleCard>
    ));
  }

  return (
    <div className="@container flex flex-col gap-6">
      <div className="grid grid-cols-1 gap-x-4 gap-y-7 @xl:grid-cols-2 @4xl:grid-cols-3 @7xl:grid-cols-4">
        <Loaded query={list} skeleton={<Skeletons count={6} className="aspect-[9/8] rounded-thumb" />}>
          {cards}
        </Loaded>
      </div>
      <ShowMore list={list} />
      {dialogs}
    </div>
  );
}
