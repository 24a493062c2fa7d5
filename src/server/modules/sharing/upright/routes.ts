import type { FastifyReply } from "fastify";
import { msg } from "../../../../contract/words.ts";
import { notFound } from "../../../platform/errors.ts";
import type { Api } from "../../../platform/http/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import { viewBattle } from "../../battles/index.ts";
import { viewTournament } from "../../tournaments/index.ts";
import { ownBattleCard } from "./battle-cards.ts";
import { type Card, type CardOptions, loadSite } from "./card.ts";
import { battleOnCard, ownTournamentCard } from "./tournament-card.ts";

const optionsOf = ({ timeZone, look }: { timeZone: string; look: string }): CardOptions => ({
  timeZone,
  showsClip: look === "clip",
});

export function cardRoutes(api: Api, platform: Platform, draw: (card: Card) => Promise<Buffer>): void {
  const { db } = platform;

  // A card may show its owner's sealed clip, so no cache outside this process may keep it.
  async function send(reply: FastifyReply, card: Card | null) {
    if (!card) throw notFound(msg("There is a card only while you are in it, and after a win."));
    const picture = await draw(card);
    return reply.type("image/jpeg").header("cache-control", "private, no-store").send(picture);
  }

  api.handle("GET /api/battles/:id/card.jpg", async ({ params, query, viewer, reply }) => {
    const battle = await viewBattle(db, params.id, viewer);
    return send(reply, ownBattleCard(battle, viewer.id, await loadSite(platform), optionsOf(query)));
  });

  api.handle("GET /api/tournaments/:id/card.jpg", async ({ params, query, viewer, reply }) => {
    const tournament = await viewTournament(db, params.id, viewer);
    const battleId = battleOnCard(tournament, viewer.id);
    const battle = battleId ? await viewBattle(db, battleId, viewer) : null;
    const site = await loadSite(platform);
    return send(reply, ownTournamentCard({ tournament, battle }, viewer.id, site, optionsOf(query)));
  });
}
