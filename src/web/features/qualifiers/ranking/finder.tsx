import { useState } from "react";
import type { Qualifier } from "../../../../contract/api/qualifiers-views.ts";
import { t } from "../../../../contract/words.ts";
import { useDebounced } from "../../../lib/debounced.ts";
import { Chips } from "../../../ui/Choice.tsx";
import { SearchBox } from "../../../ui/SearchBox.tsx";

/** A shorter ranking is taken in at a glance. */
const SEARCHED_FROM = 9;
/** How many rows show above the place that was asked for. */
const LEAD_IN = 3;
const SEARCH_LENGTH = 100;

/** The controls that find a place in a long ranking, and the part of it that they ask for. */
export function useFinder({ entries, cut, myPlace }: Qualifier) {
  const [typed, type] = useState("");
  const [chosen, choose] = useState("top");
  const settled = useDebounced(typed.trim().slice(0, SEARCH_LENGTH));
  const search = typed.trim() && settled;
  const marks = [
    { value: "top", label: t("Top"), place: 1 },
    { value: "cut", label: t("The cut"), place: cut && cut < entries ? cut : undefined },
    { value: "mine", label: t("My place"), place: myPlace?.place },
  ].filter(({ place }) => place);
  const from = (marks.find(({ value }) => value === chosen)?.place ?? 1) - LEAD_IN;
  function jump(value: string): void {
    type("");
    choose(value);
  }
  return {
    query: search ? { search } : { from: from > 1 ? from : undefined },
    finder: entries >= SEARCHED_FROM && (
      <div className="flex flex-wrap items-center gap-3">
        <SearchBox label={t("Find an entrant")} value={typed} onChange={type} className="flex-1 basis-56" />
        {marks.length > 1 && (
          <Chips label={t("Jump to")} value={search ? "" : chosen} options={marks} onChange={jump} />
        )}
      </div>
    ),
  };
}
