import { useQuery } from "@tanstack/react-query";
import { apiQuery } from "./queries.ts";

/** It comes with the page, so the first paint has it. */
export const useLook = () => useQuery(apiQuery("GET /api/site")).data?.look;

/** What the site calls its crowns, if not that. A text that holds it can't know its gender, so gives it no article. */
export const useCrown = () => useLook()?.crown;

/** For art that stands for the prize by name: a crown captioned "Belt" would be wrong. */
export const useCrownSticker = () => (useCrown() ? "trophy" : "crown");
