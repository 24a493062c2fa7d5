import { Music, Radio } from "lucide-react";
import { useEffect } from "react";
import { t } from "../../../contract/words.ts";
import {
  MatchingBattles,
  MatchingPeople,
  PeopleResults,
  PostResults,
  SearchForm,
  TrendingResults,
  useChoices,
} from "../../features/search/index.ts";
import { IfOn } from "../../lib/features.tsx";
import { MOOD_FILTERS } from "../../lib/mood.ts";
import { invalidate } from "../../lib/queries.ts";
import { useTitle } from "../../lib/title.ts";
import { ButtonLink } from "../../ui/Button.tsx";
import { Chips, Segmented } from "../../ui/Choice.tsx";
import { Panels } from "./Panels.tsx";

const TABS = [
  { value: "posts", label: t("Posts") },
  { value: "trending", label: t("Trending") },
  { value: "people", label: t("People") },
] as const;

export function ExplorePage() {
  const { q, tag, tab, setTab, mood, setMood } = useChoices();
  const subject = q || (tag && `#${tag}`);
  useTitle(subject ? t("{subject} · Explore", { subject }) : t("Explore"));
  // No push says that these lists changed, so each visit asks again.
  useEffect(() => {
    invalidate(["posts", "people", "battles"]);
  }, []);

  return (
    <div className="page grid grid-cols-1 gap-8 py-4 lg:py-7 xl:grid-cols-[minmax(0,1fr)_21rem]">
      <div className="flex flex-col gap-4 lg:gap-5">
        <header className="flex flex-wrap items-center gap-x-1 gap-y-3 sm:gap-x-3 lg:gap-x-5">
          <h1 className="display text-d2 lg:text-d3">{t("Explore")}</h1>
          <div className="ms-auto flex gap-1.5 max-sm:*:px-3 sm:gap-2 lg:order-last">
            <IfOn feature="live">
              <ButtonLink to="/live" variant="soft" small>
                <Radio /> {t("Live")}
              </ButtonLink>
            </IfOn>
            <IfOn feature="music">
              <ButtonLink to="/music" variant="soft" small>
                <Music /> {t("Browse music")}
              </ButtonLink>
            </IfOn>
          </div>
          <SearchForm />
        </header>
        <div className="flex flex-wrap items-center justify-between gap-2 border-t border-line pt-4 lg:pt-5">
          <Segmented
            label={t("Show")}
            value={tab}
            options={TABS}
            onChange={setTab}
            className="w-full sm:w-72"
          />
          {tab !== "people" && (
            <IfOn feature="moods">
              <Chips label={t("Filter by mood")} value={mood} options={MOOD_FILTERS} onChange={setMood} />
            </IfOn>
          )}
        </div>
        {tab === "posts" && q && <MatchingPeople q={q} />}
        {tab === "posts" && q && <MatchingBattles q={q} />}
        {tab === "posts" && <PostResults />}
        {tab === "trending" && <TrendingResults />}
        {tab === "people" && <PeopleResults />}
      </div>
      <Panels />
    </div>
  );
}
