import type { NewArena } from "../../contract/api/arenas.ts";
import type { PageSlug } from "../../contract/site.ts";
import type { CastName } from "./cast.ts";
import type { ClipName } from "./clips.ts";

const SAMPLE = "**This is a sample, written for the demo.** It binds nobody and is not legal advice.";

export const PAGES: Record<PageSlug, string> = {
  terms: `${SAMPLE} An admin replaces it under Admin, Name and pages.

# Who can join
You must be 13 or older, and keep to one account.

# What you post
- Post only what you made, or have the right to use.
- No harassment, and nothing that puts anyone in danger.
- Your clips stay yours. You let this site store and show them.

# Battles
1. Each account has one vote in each round, and it is final.
2. Votes that were bought or faked can be voided.

# Credits
The demo's credits are play money. See also the [privacy policy](/privacy).`,
  privacy: `${SAMPLE} An admin replaces it under Admin, Name and pages.

# What this site keeps
- Your name, username, email address and date of birth.
- What you post, send and vote for.
- The devices and addresses that you sign in from.
- If you sign in with another service, the id by which it knows you. That service learns when you sign in.

# Who sees it
Your email address and date of birth are not shown on your public profile. Published ballot lists name no voter.

# Cookies
Cookies keep you signed in and recognise your device. See also the [terms of use](/terms).`,
};

/** A themed battle by its arena, or a clip with a page of this site to lead to. */
type SamplePromo = { fixture: string } | { clip: ClipName; title: string; path: string };

export const PROMOS: SamplePromo[] = [
  { fixture: "dance" },
  { fixture: "barbeque" },
  { fixture: "singing" },
  { clip: "cartwheel", title: "Take on a challenge", path: "/athlete-battle" },
  { fixture: "gaming" },
  { fixture: "fashion" },
  { fixture: "magician" },
  { clip: "robot", title: "Enter a tournament", path: "/tournaments" },
  { fixture: "baking" },
  { fixture: "musician" },
];

// biome-ignore format: one message per line reads as a table
export const FEEDBACK: { from?: CastName; page: string; content: string; done?: true }[] = [
  { from: "theo", page: "/battles", content: "Sample: could battles that end soon be listed first?", done: true },
  { page: "/", content: "Sample: I came from a shared link. Is there an arena for poetry?" },
  { from: "amira", page: "/arena/baking", content: "Sample: a bread week would make a good challenge." },
];

export const APPLICANT = { username: "noor.waits", name: "Noor Haddad" };

/** One that the site's admin added. */
export const OWN_ARENA: NewArena = {
  slug: "rhythm",
  name: "Rhythm",
  description: "Keep the beat, or lose it",
  crown: "Golden Sticks",
  maxSeconds: 45,
  category: "music",
  colour: "#2E8B2E",
  pattern: "rings",
  sticker: "drum",
};
