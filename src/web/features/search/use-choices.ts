import { useSearchParams } from "react-router";
import { MOODS } from "../../../contract/moods.ts";
import { EXPLORE_CATEGORIES } from "../../../contract/search.ts";
import { cleanLine } from "../../../contract/text.ts";
import { useUrlChoice } from "../../lib/url-choice.ts";

/** Everything that decides what Explore shows. It all lives in the address. */
export function useChoices() {
  const [search] = useSearchParams();
  const [tab, setTab] = useUrlChoice("tab", ["posts", "trending", "people"]);
  const [mood, setMood] = useUrlChoice("mood", ["all", ...MOODS]);
  return {
    q: cleanLine(search.get("q") ?? ""),
    tag: cleanLine(search.get("tag") ?? ""),
    category: EXPLORE_CATEGORIES.find((category) => category === search.get("category")),
    tab,
    setTab,
    mood,
    setMood,
  };
}
