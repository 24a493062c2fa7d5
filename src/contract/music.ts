import { POST_LIMITS } from "./posts.ts";
import { excerpt } from "./text.ts";

export const MUSIC_SERVICES = ["spotify", "youtube", "apple", "soundcloud"] as const;
export type MusicService = (typeof MUSIC_SERVICES)[number];

/** `versus` is audio that was uploaded here, which is the only kind that we play. */
export const TRACK_SOURCES = [...MUSIC_SERVICES, "versus"] as const;
export type TrackSource = (typeof TRACK_SOURCES)[number];

// not-text: brands
export const SOURCE_NAMES: Record<TrackSource, string> = {
  spotify: "Spotify",
  youtube: "YouTube",
  apple: "Apple Music",
  soundcloud: "SoundCloud",
  versus: "Versus",
};

export const MUSIC_LIMITS = {
  titleLength: 120,
  artistLength: 80,
  linkLength: 2_000,
  /** How much of a draft is read for suggestions. */
  draftLength: 1_000,
  suggestions: 10,
} as const;

/** How a post names a track, in its `musicTrack`. */
export const trackLabel = ({ title, artist }: { title: string; artist: string }) =>
  excerpt(`${title} · ${artist}`, POST_LIMITS.musicTrackLength);
