// What an upright card shows. The drawing sees nothing else.
import { handleOf } from "../../../../contract/accounts.ts";
import type { Battle, Entry } from "../../../../contract/api/battle-shapes.ts";
import type { Media } from "../../../../contract/api/media.ts";
import type { Side } from "../../../../contract/battles.ts";
import { currentLanguage, t } from "../../../../contract/words.ts";
import type { Platform } from "../../../platform/platform.ts";
import { type ArenaFinder, loadArenaFinder } from "../../arenas/index.ts";
import { type Brand, brandOf } from "../brand.ts";
import type { ArenaArt, Corner } from "../scene.ts";

export interface Site {
  brand: Brand;
  url: string;
  findArena: ArenaFinder;
}

export interface Name {
  name: string;
  /** It also stands in when the fonts lack the name's letters. */
  handle: string;
}

export interface Fact {
  label: string;
  value: string;
}

/** What every upright picture of one contest has. */
export interface Billing {
  language: string;
  brand: Brand;
  arena: ArenaArt;
  title: string;
}

export interface Card extends Billing {
  headline: string;
  /** Whose colour it wears. */
  side: Side;
  sticker: string | null;
  poster: Corner["poster"];
  /** Who it is about: one entrant, or both. */
  names: Name[];
  byline: string;
  facts: Fact[];
  /** Small print under the facts. */
  note: string;
  link: string;
}

/** What the owner of a card has chosen. */
export interface CardOptions {
  timeZone: string;
  showsClip: boolean;
}

export const loadSite = async (platform: Platform): Promise<Site> => ({
  brand: brandOf(platform),
  url: platform.publicUrl,
  findArena: await loadArenaFinder(platform.db),
});

export const nameOf = (person: { displayName: string; username: string }): Name => ({
  name: person.displayName,
  handle: handleOf(person),
});

export const posterOf = (clip?: Media | null): Card["poster"] =>
  clip?.posterUrl ? { mediaId: clip.id, url: clip.posterUrl } : null;

/** "@ana vs @ben", with `first` first. */
export function pairing({ entries }: Battle, first: Entry): string {
  const second = entries.find(({ id }) => id !== first.id);
  if (!second) return handleOf(first);
  return t("{first} vs {second}", { first: handleOf(first), second: handleOf(second) });
}

/** Those of the times that are known. A card outlives the moment, so each is a date and never a countdown. */
export function timeFacts(
  times: [label: string, at: string | null | undefined][],
  timeZone: string,
): Pick<Card, "facts" | "note"> | null {
  const known = times.flatMap(([label, at]) => (at ? { label, at: new Date(at) } : []));
  if (known.length === 0) return null;
  const day = { weekday: "short", month: "short", day: "numeric" } as const;
  const clock = new Intl.DateTimeFormat(currentLanguage(), {
    ...day,
    hour: "numeric",
    minute: "2-digit",
    timeZone,
  });
  const zone = new Intl.DateTimeFormat(currentLanguage(), { timeZone, timeZoneName: "long" });
  // The clocks may change between two times.
  const zones = known.map(
    ({ at }) => zone.formatToParts(at).find(({ type }) => type === "timeZoneName")?.value,
  );
  return {
    facts: known.map(({ label, at }) => ({ label, value: clock.format(at).replace(/\s/g, " ") })),
    note: [...new Set(zones)].join(" / "),
  };
}

export const onlyFact = (label: string, value: string) => ({ facts: [{ label, value }], note: "" });
