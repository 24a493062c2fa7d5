import { useQuery } from "@tanstack/react-query";
import { Link } from "react-router";
import { EXPLORE_CATEGORIES } from "../../../contract/search.ts";
import { t } from "../../../contract/words.ts";
import { LazySponsoredStrip } from "../../features/ads/index.ts";
import { GoLiveButton, LazyLiveGrid } from "../../features/live/index.ts";
import { CATEGORY_CARDS } from "../../features/search/index.ts";
import { SuggestedPeople } from "../../features/social/index.ts";
import { IfOn } from "../../lib/features.tsx";
import { categoryPath, tagPath } from "../../lib/paths.ts";
import { apiQuery } from "../../lib/queries.ts";
import { ButtonLink } from "../../ui/Button.tsx";
import { Card } from "../../ui/Card.tsx";
import { Loaded, Skeletons } from "../../ui/States.tsx";
import { Pattern, Sticker } from "../../ui/Sticker.tsx";

const TOPICS = 5;
const SUGGESTED_USERS = 3;

function Topics() {
  return (
    <Loaded
      query={useQuery(apiQuery("GET /api/trending/hashtags", { query: { limit: TOPICS } }))}
      skeleton={<Skeletons count={TOPICS} className="h-7 rounded-badge" />}
      empty={<p className="text-muted">{t("No trending topics yet")}</p>}
    >
      {(topics) => (
        <ol className="-my-2">
          {topics.map(({ id, hashtag, posts }) => (
            <li key={id}>
              <Link to={tagPath(hashtag)} className="group flex h-11 items-center gap-3 rounded-badge">
                <span className="display w-4 shrink-0 text-d1">{id}</span>
                <bdi className="truncate text-lg font-bold group-hover:underline">#{hashtag}</bdi>
                <span className="ms-auto shrink-0 text-sm text-muted">
                  {t("{posts, plural, one {# post} other {# posts}}", { posts })}
                </span>
              </Link>
            </li>
          ))}
        </ol>
      )}
    </Loaded>
  );
}

function Categories() {
  return (
    <ul className="grid grid-cols-3 gap-x-2 gap-y-3">
      {EXPLORE_CATEGORIES.map((category) => {
        const { name, sticker, look } = CATEGORY_CARDS[category];
        return (
          <li key={category}>
            <Link to={categoryPath(category)} className="group flex flex-col gap-1.5 rounded-thumb font-bold">
              <Pattern look={look} className="grid h-18 place-items-center rounded-thumb">
                <Sticker name={sticker} className="w-12 transition group-hover:scale-110" />
              </Pattern>
              {name}
            </Link>
          </li>
        );
      })}
    </ul>
  );
}

export function Panels() {
  return (
    <div className="grid grid-cols-1 content-start gap-4 md:max-xl:grid-cols-2">
      <Card title={t("Trending Topics")}>
        <Topics />
      </Card>
      <IfOn feature="live">
        <Card title={t("Live Videos")} aside={<GoLiveButton small />}>
          <LazyLiveGrid preview />
          <ButtonLink to="/live" variant="soft" small>
            {t("See all live videos")}
          </ButtonLink>
        </Card>
      </IfOn>
      <Card title={t("Explore Categories")}>
        <Categories />
      </Card>
      <Card title={t("Suggested Users")}>
        <SuggestedPeople limit={SUGGESTED_USERS} />
      </Card>
      <IfOn feature="ads">
        <LazySponsoredStrip />
      </IfOn>
    </div>
  );
}
