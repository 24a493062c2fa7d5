import { expect, test } from "vitest";
import { SOURCE_NAMES } from "./music.ts";
import { looksLikeLink, parseMusicLink } from "./music-links.ts";

const SPOTIFY = "0aB1cD2eF3gH4iJ5kL6mN7";
const VIDEO = "aB1-cD2_eF3";

/** Each canonical address, with the other ways of writing it. */
const FORMS = {
  [`https://open.spotify.com/track/${SPOTIFY}`]: [
    `https://open.spotify.com/intl-pt/track/${SPOTIFY}?si=abc`,
    `open.spotify.com/embed/track/${SPOTIFY}/`,
    `spotify:track:${SPOTIFY}`,
    `Listen to this (https://open.spotify.com/track/${SPOTIFY}).`,
  ],
  "https://spotify.link/AbC123": [" http://spotify.link/AbC123?x=1 "],
  [`https://www.youtube.com/watch?v=${VIDEO}`]: [
    `HTTPS://M.YOUTUBE.COM/watch?list=PL1&v=${VIDEO}&t=4`,
    `music.youtube.com/watch?v=${VIDEO}`,
    `youtu.be/${VIDEO}?si=abc`,
    `https://youtube.com/shorts/${VIDEO}`,
    `https://youtube.com/live/${VIDEO}`,
    `<iframe src="https://www.youtube-nocookie.com/embed/${VIDEO}"></iframe>`,
  ],
  "https://music.apple.com/gb/song/22": [
    "https://music.apple.com/gb/album/夜/11?i=22&ls",
    "https://embed.music.apple.com/gb/song/a-name/22",
    "https://itunes.apple.com/gb/album/a-name/id11?i=22",
  ],
  "https://soundcloud.com/a-band/a_song": ["m.soundcloud.com/A-Band/a_song/?in=x/sets/y#t=1"],
  "https://on.soundcloud.com/AbC12": ["on.soundcloud.com/AbC12"],
};

test.each(Object.entries(FORMS))("%s is one track however it is written", (url, forms) => {
  const link = parseMusicLink(url);
  expect(link.url).toBe(url);
  expect(url).toContain(SOURCE_NAMES[link.source].split(" ")[0].toLowerCase());
  for (const form of forms) expect([parseMusicLink(form), looksLikeLink(form)], form).toEqual([link, true]);
});

test("an Apple Music song is the same in every country", () => {
  expect(parseMusicLink("music.apple.com/jp/song/22").key).toBe(
    parseMusicLink("music.apple.com/song/22").key,
  );
});

test.each([
  "",
  "Blue Hour",
  "javascript:alert(1)",
  `https://open.spotify.com/album/${SPOTIFY}`,
  `https://open.spotify.com.example.com/track/${SPOTIFY}`,
  `https://open.spotify.com@example.com/track/${SPOTIFY}`,
  `https://example.com/?next=https://youtu.be/${VIDEO}`,
  "https://www.youtube.com/playlist?list=PL1",
  "https://www.youtube.com/embed/videoseries?list=PL1",
  "https://youtu.be/short",
  "https://music.apple.com/us/album/a-name/11",
  "https://soundcloud.com/a-band",
  "https://soundcloud.com/a-band/likes",
  "https://soundcloud.com/a-band/sets/an-album",
])("%j is no song", (text) => {
  expect(parseMusicLink(text)).toBeNull();
});
