import { useQuery } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import { useParams } from "react-router";
import type { Arena } from "../../../contract/api/arenas.ts";
import { CUSTOM_ARENA } from "../../../contract/arenas.ts";
import { t } from "../../../contract/words.ts";
import { ArenaArt, arenasQuery, findArena } from "../../features/arenas/index.ts";
import { BattleGrid, FeaturedSlot, useFeatured, useFreshLists } from "../../features/battles/index.ts";
import { ChallengeList } from "../../features/challenges/index.ts";
import { formatDuration } from "../../lib/format.ts";
import { newBattlePath } from "../../lib/paths.ts";
import { useTitle } from "../../lib/title.ts";
import { ButtonLink } from "../../ui/Button.tsx";
import { PageHeader } from "../../ui/PageHeader.tsx";
import { Section } from "../../ui/Section.tsx";
import { EmptyPage, EmptyState, Loaded } from "../../ui/States.tsx";
import { Champions } from "./Champions.tsx";

function Lobby({ shown }: { shown: Arena }) {
  const { slug: arena, name, description, noun, maxSeconds, archived } = shown;
  const title = t("{arena} Arena", { arena: arena === CUSTOM_ARENA ? noun : name });
  const featured = useFeatured({ arena });
  useTitle(title);
  useFreshLists();

  const invitation = (heading: string, text: string) =>
    archived ? (
      <p className="text-muted">
        {featured.battle ? t("There are no others.") : t("No battle was played here.")}
      </p>
    ) : (
      <EmptyState as={featured.battle ? "h3" : "h2"} sticker="clapper-board" title={heading} text={text}>
        <ButtonLink to={newBattlePath({ arena })}>{t("Start Your Battle")}</ButtonLink>
      </EmptyState>
    );
  return (
    <div className="page flex flex-col gap-6 pt-4 pb-10 lg:gap-8 lg:pt-7">
      <PageHeader
        title={title}
        text={
          archived
            ? t("This arena is archived, and takes no new battles.")
            : t("{description} · Clips up to {duration}", {
                description,
                duration: formatDuration(maxSeconds),
              })
        }
        lead={<ArenaArt arena={shown} className="size-14 rounded-thumb lg:size-20" />}
      >
        {archived ? (
          <ButtonLink to="/arena" variant="outline">
            {t("See all arenas")}
          </ButtonLink>
        ) : (
          <ButtonLink to={newBattlePath({ arena })}>
            <Plus /> {t("Create Battle")}
          </ButtonLink>
        )}
      </PageHeader>
      <FeaturedSlot
        featured={featured}
        empty={invitation(
          t("No {arena} Battles Yet", { arena: noun }),
          t("The stage is empty, and the first battle can be yours."),
        )}
      />
      {featured.battle && (
        <Section title={t("More {arena} Battles", { arena: noun })}>
          <BattleGrid
            filter={{ arena }}
            except={featured.battle.id}
            empty={invitation(t("Room for One More"), t("Set the terms, add your clip and invite a rival."))}
          />
        </Section>
      )}
      <ChallengeList arena={arena} hidesIfNone={archived} />
      <Champions arena={arena} />
    </div>
  );
}

function NoSuchArena() {
  useTitle(t("Arena not found"));
  return (
    <EmptyPage
      sticker="compass"
      title={t("Arena Not Found")}
      text={t("No arena has that name. Pick one of ours, or invent your own battle.")}
    >
      <ButtonLink to="/arena">{t("See all arenas")}</ButtonLink>
      <ButtonLink to={newBattlePath({ arena: CUSTOM_ARENA })} variant="outline">
        {t("Create a custom battle")}
      </ButtonLink>
    </EmptyPage>
  );
}

export function LobbyPage() {
  const { category } = useParams();
  return (
    <Loaded query={useQuery(arenasQuery)} skeleton={null}>
      {(arenas) => {
        const arena = findArena(arenas, category);
        return arena ? <Lobby key={arena.slug} shown={arena} /> : <NoSuchArena />;
      }}
    </Loaded>
  );
}
