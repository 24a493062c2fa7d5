import type { Profile } from "../../../../contract/api/profiles.ts";
import { usePagedList } from "../../../lib/paged.ts";
import { ButtonLink } from "../../../ui/Button.tsx";
import { Section } from "../../../ui/Section.tsx";
import { EmptyState, Loaded, ShowMore, Skeletons } from "../../../ui/States.tsx";
import { BattleCard } from "../../battles/parts/BattleCard.tsx";
import { newBattlePath } from "../../battles/paths.ts";

interface TabProps {
  profile: Profile;
  isOwn: boolean;
}

function Battles({ profile, isOwn }: TabProps) {
  const list = usePagedList(
    "GET /api/battles",
    { query: { userId: profile.id } },
    { pageSize: 12, by: "offset" },
  );
  const empty = (
    <EmptyState
      className="col-span-full"
      sticker="trophy"
      title="No battles yet"
      text="A record starts with one clip."
    >
      <ButtonLink to={newBattlePath({ invite: isOwn ? undefined : profile.username })}>
        {isOwn ? "Start Your Battle" : "Challenge them"}
      </ButtonLink>
    </EmptyState>
  );
  return (
    <>
      <div className="grid grid-cols-[repeat(auto-fill,minmax(17rem,1fr))] gap-x-4 gap-y-6">
        <Loaded
          query={list}
          skeleton={<Skeletons count={4} className="aspect-[5/4] rounded-thumb" />}
          empty={empty}
        >
          {(battles) => battles.map((battle) => <BattleCard key={battle.id} battle={battle} />)}
        </Loaded>
      </div>
      <ShowMore list={list} />
    </>
  );
}

export function ProfileTabs(props: TabProps) {
  return (
    <div className="min-w-0 flex-1">
      <Section title="Battles">
        <Battles {...props} />
      </Section>
    </div>
  );
}
