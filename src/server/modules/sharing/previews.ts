import { entrantHandle } from "../../../contract/accounts.ts";
import type { Battle } from "../../../contract/api/battle-shapes.ts";
import { idIn } from "../../../contract/api/fields.ts";
import type { ArenaId } from "../../../contract/arenas.ts";
import { CHALLENGE_PAGES } from "../../../contract/challenges.ts";
import { t } from "../../../contract/words.ts";
import type { Db } from "../../platform/database/index.ts";
import type { PagePreview, PageTopic, Preview } from "../../platform/http/link-preview.ts";
import type { Platform } from "../../platform/platform.ts";
import type { CurrentArenas, ShownArena } from "../arenas/index.ts";
import { listBattleIds, viewBattles } from "../battles/index.ts";
import { viewTournament } from "../tournaments/index.ts";
import { boardOf } from "./board.ts";
import { brandOf } from "./brand.ts";
import { sceneOf, versionOf } from "./scene.ts";

export function describeBattle(battle: Battle, place: string): string {
  const { status, outcome, entries, winnerEntryId, overruled, isActive, onStage } = battle;
  const [first, second] = entries.map((entry) => entrantHandle(entry, entry.crewName));
  if (status === "cancelled" && !overruled)
    return t("This battle in the {arena} arena was cancelled.", { arena: place });
  if (!first) return t("Two creators are wanted in the {arena} arena.", { arena: place });
  if (!second) return t("{first} is waiting for a rival in the {arena} arena.", { first, arena: place });

  const billing = t("{first} vs {second} in the {arena} arena.", { first, second, arena: place });
  const winner = entries.find(({ id }) => id === (overruled ? overruled.winnerEntryId : winnerEntryId));
  if (overruled) {
    const ruling = winner
      ? t("An organiser gave the match to {name}.", { name: entrantHandle(winner, winner.crewName) })
      : t("An organiser made it a draw.");
    return `${billing} ${ruling}`;
  }
  if (isActive) return `${billing} ${onStage ? t("On stage now.") : t("Watch both clips and vote.")}`;
  if (status === "live" || status === "review") return `${billing} ${t("Final judging.")}`;
  if (status !== "completed") return `${billing} ${t("Starting soon.")}`;
  if (!winner) return `${billing} ${t("It ended in a draw.")}`;
  const result = t("{name} won{outcome, select, forfeit { by forfeit} walkover { by walkover} other {}}.", {
    name: entrantHandle(winner, winner.crewName),
    outcome: outcome ?? "win",
  });
  return `${billing} ${result}`;
}

/** Apps keep a link's picture for days, so each version has an address of its own. */
const pictureOf = (platform: Platform, battle: Battle, arena: ShownArena) =>
  `/api/battles/${battle.id}/picture.jpg?v=${versionOf(sceneOf(battle, arena, brandOf(platform)))}`;

async function previewBattle(platform: Platform, arenas: CurrentArenas, battle: Battle): Promise<Preview> {
  const arena = await arenas.get(battle.arena);
  return {
    title: battle.title,
    description: describeBattle(battle, arena.name),
    image: pictureOf(platform, battle, arena),
    embeds: `/battle/${battle.id}`,
  };
}

function previewArena(platform: Platform, arena: ShownArena, featured: Battle | undefined): Preview {
  const { name, description } = arena;
  return {
    title: t("{arena} arena", { arena: name }),
    description,
    image: featured && pictureOf(platform, featured, arena),
  };
}

async function findBattle(db: Db, idInUrl: string | undefined): Promise<Battle | undefined> {
  const id = idIn(idInUrl);
  return id ? (await viewBattles(db, [id], null))[0] : undefined;
}

async function findFeatured(db: Db, arena: ArenaId): Promise<Battle | undefined> {
  const ids = await listBattleIds(db, { arena, sort: "featured", limit: 1, offset: 0 });
  return (await viewBattles(db, ids, null))[0];
}

async function previewArenaBattle(
  platform: Platform,
  arenas: CurrentArenas,
  name: string,
  idInUrl: string | undefined,
): Promise<Preview | null> {
  const arena = await arenas.find(name);
  if (!arena) return null;
  const named = await findBattle(platform.db, idInUrl);
  if (named) return previewBattle(platform, arenas, named);
  const featured = await findFeatured(platform.db, arena.slug);
  return featured ? previewBattle(platform, arenas, featured) : previewArena(platform, arena, featured);
}

async function previewTournament(platform: Platform, arenas: CurrentArenas, id: number): Promise<Preview> {
  const tournament = await viewTournament(platform.db, id, null);
  const board = boardOf(tournament, (await arenas.get(tournament.arena)).name);
  return {
    title: tournament.title,
    description: tournament.description || board.summary,
    image: `/api/tournaments/${id}/picture.jpg?v=${versionOf([board, brandOf(platform)])}`,
    embeds: `/tournaments/${id}`,
  };
}

export function pagePreviews(platform: Platform, arenas: CurrentArenas): Record<string, PagePreview> {
  const previews: Record<string, PagePreview> = {
    async "/battle/:idOrArena"({ params: { idOrArena = "" }, query }) {
      if (!idIn(idOrArena)) return previewArenaBattle(platform, arenas, idOrArena, query.battle);
      const battle = await findBattle(platform.db, idOrArena);
      return battle ? previewBattle(platform, arenas, battle) : null;
    },
    async "/tournaments/:id"({ params }) {
      const id = idIn(params.id);
      return id ? previewTournament(platform, arenas, id) : null;
    },
    "/tournaments/:id/vote": async () => ({ title: t("Vote now") }),
    async "/arena/:category"({ params: { category = "" } }) {
      const arena = await arenas.find(category);
      return arena && previewArena(platform, arena, await findFeatured(platform.db, arena.slug));
    },
  };
  for (const [path, arena] of Object.entries(CHALLENGE_PAGES)) {
    previews[path] = ({ query }) => previewArenaBattle(platform, arenas, arena, query.battle);
  }
  return previews;
}

export const pageTopics: Record<string, PageTopic> = {
  // A whole room opens it at once.
  "/tournaments/:id/vote"(params) {
    const id = idIn(params.id);
    return id ? `tournament:${id}` : undefined;
  },
  "/battle/:idOrArena"({ idOrArena }) {
    const id = idIn(idOrArena);
    return id ? `battle:${id}` : undefined;
  },
};
