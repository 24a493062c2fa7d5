import { useSearchParams } from "react-router";
import { EXPLORE_CATEGORIES } from "../../../contract/search.ts";
import { cleanLine } from "../../../contract/text.ts";
import { useMoodFilter } from "../../lib/mood.ts";
import { useUrlChoice } from "../../lib/url-choice.ts";

/** Everything that decides what Explore shows. It all lives in the address. */
export function useChoices() {
  const [search] = useSearchParams();
  const [tab, setTab] = useUrlChoice("tab", ["posts", "trending", "people"]);
  const [mood, setMood] = useMoodFilter();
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
