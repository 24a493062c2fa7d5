import type { Earning } from "../../../../contract/api/creators-earnings.ts";

export const TYPE_STICKERS: Record<Earning["type"], string> = {
  "Battle Win": "trophy",
  Sponsorship: "glowing-star",
  "Live Stream Tips": "party-popper",
  "Brand Partnership": "gem-stone",
  Tips: "coin",
  Tickets: "clapper-board",
};
