import { ARENA_LIMITS, RESERVED_SLUGS } from "../../../../contract/arenas.ts";

/** Leaves room for a number, and for the word that a slug with no first letter gets. */
const STEM_LENGTH = ARENA_LIMITS.slugLength - 9;

/** An address for an arena of this name, which none of `taken` has. */
export function suggestSlug(name: string, taken: string[]): string {
  const plain = name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().slice(0, STEM_LENGTH);
  const words: string[] = plain.match(/[a-z0-9]+/g) ?? [];
  const stem = (/^[a-z]/.test(words[0] ?? "") ? words : ["arena", ...words]).join("-");
  let slug = stem;
  for (let number = 2; [...taken, ...RESERVED_SLUGS].includes(slug); number++) slug = `${stem}-${number}`;
  return slug;
}
