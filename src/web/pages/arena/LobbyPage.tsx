import { Plus } from "lucide-react";
import { useParams } from "react-router";
import { ARENAS, type ArenaId, findArena } from "../../../contract/arenas.ts";
import {
  ArenaArt,
  BattleGrid,
  FeaturedSlot,
  THEMES,
  useFeatured,
  useFreshLists,
} from "../../features/battles/index.ts";
import { ChallengeList } from "../../features/challenges/index.ts";
import { formatDuration } from "../../lib/format.ts";
import { newBattlePath } from "../../lib/paths.ts";
import { useTitle } from "../../lib/title.ts";
import { ButtonLink } from "../../ui/Button.tsx";
import { PageHeader } from "../../ui/PageHeader.tsx";
import { Section } from "../../ui/Section.tsx";
import { EmptyPage, EmptyState } from "../../ui/States.tsx";
import { Champions } from "./Champions.tsx";

function Lobby({ arena }: { arena: ArenaId }) {
  const { name, description, maxClipSeconds } = ARENAS[arena];
  const { noun } = THEMES[arena];
  const title = `${arena === "other" ? noun : name} Arena`;
  const featured = useFeatured({ arena });
  useTitle(title);
  useFreshLists();

  const invitation = (heading: string, text: string) => (
    <EmptyState as={featured.battle ? "h3" : "h2"} sticker="clapper-board" title={heading} text={text}>
      <ButtonLink to={newBattlePath({ arena })}>Start Your Battle</ButtonLink>
    </EmptyState>
  );
  return (
    <div className="page flex flex-col gap-6 pt-4 pb-10 lg:gap-8 lg:pt-7">
      <PageHeader
        title={title}
        text={`${description} · Clips up to ${formatDuration(maxClipSeconds)}`}
        lead={<ArenaArt arena={arena} className="size-14 rounded-thumb lg:size-20" />}
      >
        <ButtonLink to={newBattlePath({ arena })}>
          <Plus /> Create Battle
        </ButtonLink>
      </PageHeader>
      <FeaturedSlot
        featured={featured}
        empty={invitation(`No ${noun} Battles Yet`, "The stage is empty, and the first battle can be yours.")}
      />
      {featured.battle && (
        <Section title={`More ${noun} Battles`}>
          <BattleGrid
            filter={{ arena }}
            except={featured.battle.id}
            empty={invitation("Room for One More", "Set the terms, add your clip and invite a rival.")}
          />
        </Section>
      )}
      <ChallengeList arena={arena} />
      <Champions arena={arena} />
    </div>
  );
}

function NoSuchArena() {
  useTitle("Arena not found");
  return (
    <EmptyPage
      sticker="compass"
      title="Arena Not Found"
      text="No arena has that name. Pick one of ours, or invent your own battle."
    >
      <ButtonLink to="/arena">See all arenas</ButtonLink>
      <ButtonLink to={newBattlePath({ arena: "other" })} variant="outline">
        Create a custom battle
      </ButtonLink>
    </EmptyPage>
  );
}

export function LobbyPage() {
  const arena = findArena(useParams().category ?? "");
  return arena ? <Lobby key={arena} arena={arena} /> : <NoSuchArena />;
}
