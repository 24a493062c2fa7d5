import { useQuery } from "@tanstack/react-query";
import { apiQuery } from "../../lib/queries.ts";

/** It holds the stream's secret, and goes out of date, so it isn't kept. */
export const useSetup = () => useQuery({ ...apiQuery("GET /api/live/setup"), gcTime: 0, staleTime: 0 });
