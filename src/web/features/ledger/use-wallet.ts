import { useQuery } from "@tanstack/react-query";
import { useFeatures } from "../../lib/features.tsx";
import { apiQuery } from "../../lib/queries.ts";
import { useMyTopic } from "../accounts/index.ts";

/** The signed-in user's balances, kept fresh by push along with all else under `/api/wallet`. */
export function useWallet() {
  const topic = useMyTopic();
  return useQuery({ ...apiQuery("GET /api/wallet"), enabled: useFeatures().wallet && topic !== null });
}
