// The demo's people. All are invented, and the site labels them as samples.
import type { Role } from "../../contract/accounts.ts";
import type { Portrait } from "../art/avatar.ts";

export interface Sample {
  username: string;
  name: string;
  portrait: Portrait;
  role?: Role;
  kind?: "bot";
  verified?: boolean;
}

// biome-ignore format: one person per line reads as a table
const cast = {
  sam: { username: "sam.creates", name: "Sam Okafor", portrait: { head: "short1", skin: "brown", pastel: "lime" } },
  val: { username: "val.votes", name: "Val Moreno", portrait: { head: "mediumStraight", skin: "tan", pastel: "sky" } },
  ada: { username: "ada.hosts", name: "Ada Lindqvist", role: "admin", portrait: { head: "bun", skin: "light", pastel: "lilac" } },
  maya: { username: "maya.spins", name: "Maya Rivera", verified: true, portrait: { head: "longAfro", skin: "brown", pastel: "pink" } },
  theo: { username: "theo.moves", name: "Theo Baptiste", portrait: { head: "short5", skin: "deep", pastel: "sky" } },
  rosa: { username: "smokinrosa", name: "Rosa Delgado", portrait: { head: "bun2", skin: "tan", pastel: "sky" } },
  dre: { username: "dre.grills", name: "Dre Coleman", verified: true, portrait: { head: "flatTop", skin: "brown", pastel: "sun" } },
  finn: { username: "finn.riffs", name: "Finn Walsh", verified: true, portrait: { head: "pomp", skin: "light", pastel: "sky" } },
  amira: { username: "amira.bakes", name: "Amira Noor", verified: true, portrait: { head: "hijab", skin: "brown", pastel: "mint" } },
  ivy: { username: "ivy.sings", name: "Ivy Chen", portrait: { head: "mediumBangs", skin: "light", pastel: "pink" } },
  zuri: { username: "zuri.a", name: "Zuri Adams", portrait: { head: "twists", skin: "deep", pastel: "lilac" } },
  leo: { username: "leo.marsh", name: "Leo Marsh", portrait: { head: "hatBeanie", skin: "tan", pastel: "sun" } },
  kai: { username: "kaiandbiscuit", name: "Kai Tanaka", verified: true, portrait: { head: "short4", skin: "light", pastel: "mint" } },
  juno: { username: "juno.makes", name: "Juno Park", verified: true, portrait: { head: "buns", skin: "light", pastel: "lilac" } },
  nia: { username: "nia.b", name: "Nia Brooks", portrait: { head: "bantuKnots", skin: "deep", pastel: "pink" } },
  raj: { username: "raj.cooks", name: "Raj Singh", portrait: { head: "turban", skin: "brown", pastel: "pink" } },
  otis: { username: "otis.vale", name: "Otis Vale", portrait: { head: "hatHip", skin: "deep", pastel: "mint" } },
  elena: { username: "chef.elena", name: "Elena Rossi", portrait: { head: "longCurly", skin: "tan", pastel: "lime" } },
  milo: { username: "milo.tricks", name: "Milo Novak", portrait: { head: "short2", skin: "light", pastel: "sun" } },
  priya: { username: "priya.plays", name: "Priya Nair", portrait: { head: "long", skin: "brown", pastel: "sun" } },
  bot: { username: "beat.bot", name: "Beat Bot", kind: "bot", portrait: { sticker: "robot", pastel: "sky" } },
} satisfies Record<string, Sample>;

export type CastName = keyof typeof cast;
export const CAST: Record<CastName, Sample> = cast;
export const CAST_NAMES = Object.keys(cast) as CastName[];
