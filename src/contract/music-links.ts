// Reads the links that people paste. Nothing here, or anywhere else, fetches them.
import type { MusicService } from "./music.ts";
import { msg } from "./words.ts";

interface Found {
  /** The same for every way of writing one track's link. */
  key: string;
  /** Rebuilt from the parts that were understood, so no tracking or redirect survives. */
  url: string;
}

export interface MusicLink extends Found {
  source: MusicService;
}

export const LINK_RULE = msg(
  "Paste the link to one song on Spotify, YouTube, Apple Music or SoundCloud, not to an album, playlist or profile.",
);

const SPOTIFY_PATH = /^(?:\/intl-[a-z-]+)?(?:\/embed)?\/track\/([A-Za-z\d]{22})$/;
const YOUTUBE_ID = /^[\w-]{11}$/;
const APPLE_PATH = /^(?:\/([a-z]{2}))?\/(album|song)(?:\/[^/]+)?\/(?:id)?(\d{1,15})$/;
const SOUNDCLOUD_PATH = /^\/([\w-]+)\/([\w-]+)$/;
const SOUNDCLOUD_PAGES = ["discover", "search", "you", "charts", "stations", "tags", "pages", "settings"];
const SOUNDCLOUD_TABS = [
  "sets",
  "tracks",
  "albums",
  "likes",
  "reposts",
  "popular-tracks",
  "followers",
  "following",
  "comments",
];

function spotify(path: string): Found | null {
  const id = SPOTIFY_PATH.exec(path)?.[1];
  return id ? { key: id, url: `https://open.spotify.com/track/${id}` } : null;
}

function youtubeVideo(id: string | null | undefined): Found | null {
  // An embedded playlist has this word, which is as long as an id, in the id's place.
  if (!id || !YOUTUBE_ID.test(id) || id === "videoseries") return null;
  return { key: id, url: `https://www.youtube.com/watch?v=${id}` };
}

function youtube(path: string, { searchParams }: URL): Found | null {
  if (path === "/watch") return youtubeVideo(searchParams.get("v"));
  return youtubeVideo(/^\/(?:shorts|live|embed|v)\/([^/]+)$/.exec(path)?.[1]);
}

function apple(path: string, { searchParams }: URL): Found | null {
  const [, country = "us", kind, pathId] = APPLE_PATH.exec(path) ?? [];
  // On an album's page it is `i` that names the song.
  const id = kind === "album" ? searchParams.get("i") : pathId;
  if (!id || !/^\d{1,15}$/.test(id)) return null;
  return { key: id, url: `https://music.apple.com/${country}/song/${id}` };
}

function soundcloud(path: string): Found | null {
  const [, user, track] = SOUNDCLOUD_PATH.exec(path.toLowerCase()) ?? [];
  if (!user || !track || SOUNDCLOUD_PAGES.includes(user) || SOUNDCLOUD_TABS.includes(track)) return null;
  return { key: `${user}/${track}`, url: `https://soundcloud.com/${user}/${track}` };
}

/** Only the service knows where one of these leads, so it is kept as it is. */
function shortLink(path: string, { hostname }: URL): Found | null {
  if (!/^\/[A-Za-z\d]{4,40}$/.test(path)) return null;
  const key = hostname.replace(/^www\./, "") + path;
  return { key, url: `https://${key}` };
}

type Reader = (path: string, url: URL) => Found | null;

const READERS: [host: RegExp, source: MusicService, read: Reader][] = [
  [/^(open|play)\.spotify\.com$/, "spotify", spotify],
  [/^spotify\.(app\.)?link$/, "spotify", shortLink],
  [/^((www|m|music)\.)?youtube(-nocookie)?\.com$/, "youtube", youtube],
  [/^(www\.)?youtu\.be$/, "youtube", (path) => youtubeVideo(path.slice(1))],
  [/^((geo|embed)\.)?(music|itunes)\.apple\.com$/, "apple", apple],
  [/^((www|m)\.)?soundcloud\.com$/, "soundcloud", soundcloud],
  [/^on\.soundcloud\.com$/, "soundcloud", shortLink],
];

/** Share sheets put words around a link, and address bars leave its scheme out. */
function findAddress(pasted: string): URL | null {
  const spotifyId = /\bspotify:track:(\w+)/.exec(pasted)?.[1];
  if (spotifyId) return new URL(`https://open.spotify.com/track/${spotifyId}`);
  const written = /https?:\/\/[^\s"<>]+/i.exec(pasted)?.[0] ?? `https://${pasted.trim()}`;
  try {
    return new URL(written.replace(/[.,!)]+$/, ""));
  } catch {
    return null;
  }
}

export function parseMusicLink(pasted: string): MusicLink | null {
  const url = findAddress(pasted);
  if (!url || url.username || url.port) return null;
  const [, source, read] = READERS.find(([host]) => host.test(url.hostname)) ?? [];
  const found = read?.(url.pathname.replace(/\/$/, ""), url);
  return source && found ? { source, ...found } : null;
}

/** Whether someone meant this as a link rather than as words to search for. */
export const looksLikeLink = (text: string) =>
  /https?:\/\/|\bspotify:\w|^\s*[\w.-]+\.[a-z]{2,}\/\S/i.test(text);
