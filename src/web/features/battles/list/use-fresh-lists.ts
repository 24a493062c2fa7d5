import { ARENA_TOPIC } from "../../../../contract/battles.ts";
import { useFreshness } from "../../../lib/push.ts";

/** Keeps a page's battles, stats, champions and challenges current. */
export const useFreshLists = () => useFreshness(ARENA_TOPIC);
