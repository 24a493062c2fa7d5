import { useQuery } from "@tanstack/react-query";
import { apiQuery } from "./queries.ts";

/** It comes with the page, so the first paint has it. */
export const useLook = () => useQuery(apiQuery("GET /api/site")).data?.look;
