import { useQuery } from "@tanstack/react-query";
import type { User } from "../../../contract/api/profiles.ts";
import { t } from "../../../contract/words.ts";
import { usePagedList } from "../../lib/paged.ts";
import { searchPath } from "../../lib/paths.ts";
import { apiQuery } from "../../lib/queries.ts";
import { ButtonLink } from "../../ui/Button.tsx";
import { Section } from "../../ui/Section.tsx";
import { EmptyState, Loaded, ShowMore, Skeletons } from "../../ui/States.tsx";
import { FollowButton, noteOn, PersonRow } from "../social/index.ts";
import { Results } from "./Results.tsx";
import { useChoices } from "./use-choices.ts";

const GRID = "grid grid-cols-1 gap-2 sm:gap-3 md:grid-cols-2";
const PREVIEWED = 2;

function PeopleGrid({ users }: { users: User[] }) {
  return (
    <ul className={GRID}>
      {users.map((user) => (
        <PersonRow
          key={user.id}
          person={user}
          size={54}
          note={
            <>
              @{user.username}
              <span className="max-sm:hidden"> · {noteOn(user)}</span>
            </>
          }
          className="rounded-card border border-line p-3"
        >
          <FollowButton user={user} small />
        </PersonRow>
      ))}
    </ul>
  );
}

/** The best few, above the posts, for whoever typed a name without choosing Users. */
export function MatchingPeople({ q }: { q: string }) {
  const { data: users } = useQuery(apiQuery("GET /api/search/users", { query: { q, limit: PREVIEWED + 1 } }));
  if (!users?.length) return null;
  const seeAll = users.length > PREVIEWED && (
    <ButtonLink to={searchPath(q, "people")} variant="soft" small>
      {t("See all")}
    </ButtonLink>
  );
  return (
    <Section title={t("People")} action={seeAll}>
      <PeopleGrid users={users.slice(0, PREVIEWED)} />
    </Section>
  );
}

function NoPeople({ q }: { q: string }) {
  if (!q)
    return (
      <EmptyState
        sticker="sunglasses"
        title={t("No users to suggest yet")}
        text={t("People show here as they join.")}
      />
    );
  return (
    <EmptyState
      sticker="magnifying-glass"
      title={t("No users match")}
      text={t("Try part of a name or a username.")}
    >
      <ButtonLink to={searchPath(q)}>{t("Search posts instead")}</ButtonLink>
    </EmptyState>
  );
}

export function PeopleResults() {
  const { q } = useChoices();
  const list = usePagedList(
    q ? "GET /api/search/users" : "GET /api/users",
    { query: q ? { q } : {} },
    { pageSize: 20 },
  );
  const skeleton = (
    <div className={GRID}>
      <Skeletons count={6} className="h-20 rounded-card" />
    </div>
  );
  return (
    <Results
      title={q ? t("People for “{query}”", { query: q }) : t("Newest people")}
      clearTo={q && "/explore?tab=people"}
    >
      <Loaded query={list} skeleton={skeleton} empty={<NoPeople q={q} />}>
        {(users) => <PeopleGrid users={users} />}
      </Loaded>
      <ShowMore list={list} />
    </Results>
  );
}
