import { useQuery } from "@tanstack/react-query";
import { lazyNamed } from "../../../lib/lazy.tsx";
import { apiQuery } from "../../../lib/queries.ts";
import { useMe } from "../../accounts/index.ts";

const ResultsCard = lazyNamed("ResultsCard", () => import("./ResultsCard.tsx"));

/** A guest has no inbox, so they learn here how their picks did. Most have none, and load no more than this. */
export function GuestResults() {
  const isGuest = useMe() === null;
  const { data = [] } = useQuery({ ...apiQuery("GET /api/me/votes"), enabled: isGuest });
  const decided = data.filter(({ result }) => result !== "pending");
  return isGuest && decided.length > 0 ? <ResultsCard votes={decided} /> : null;
}
