// Apart from the player, so that the shell can watch it without loading one.
import type { Track } from "../../../contract/api/music.ts";
import { createStore } from "../../lib/store.ts";

export const currentTrack = createStore<Track | null>(null);
