export { CATEGORY_CARDS } from "./categories.ts";
export { MatchingBattles } from "./MatchingBattles.tsx";
export { MatchingPeople, PeopleResults } from "./PeopleResults.tsx";
export { PostResults, TrendingResults } from "./PostResults.tsx";
export { QuickSearch } from "./QuickSearch.tsx";
export { SearchForm } from "./SearchForm.tsx";
export { useChoices } from "./use-choices.ts";
