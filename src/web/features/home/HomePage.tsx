import { useQuery } from "@tanstack/react-query";
import { apiQuery } from "../../lib/queries.ts";
import { ButtonLink } from "../../ui/Button.tsx";
import { Section } from "../../ui/Section.tsx";
import { EmptyState, Loaded, Skeletons } from "../../ui/States.tsx";
import { BattleCard } from "../battles/parts/BattleCard.tsx";
import { newBattlePath } from "../battles/paths.ts";

export function HomePage() {
  const battles = useQuery(apiQuery("GET /api/battles"));
  const empty = (
    <EmptyState
      className="col-span-full"
      sticker="trophy"
      title="No Live Battles Yet"
      text="Two clips, side by side. The crowd decides."
    >
      <ButtonLink to={newBattlePath()}>Start Your Battle</ButtonLink>
    </EmptyState>
  );
  return (
    <div className="page py-6">
      <h1 className="sr-only">Home</h1>
      <Section title="Battles">
        <div className="grid gap-x-4 gap-y-7 sm:grid-cols-2 xl:grid-cols-4">
          <Loaded
            query={battles}
            skeleton={<Skeletons count={4} className="aspect-[5/4] rounded-thumb" />}
            empty={empty}
          >
            {(list) => list.map((battle) => <BattleCard key={battle.id} battle={battle} />)}
          </Loaded>
        </div>
      </Section>
    </div>
  );
}
