import type { FastifyReply, FastifyRequest } from "fastify";
import { idIn } from "../../../contract/api/fields.ts";
import type { Topic } from "../../../contract/push.ts";
import { msg } from "../../../contract/words.ts";
import { notFound, Refusal } from "../../platform/errors.ts";
import { type Api, inLanguageOf, networkOf } from "../../platform/http/index.ts";
import { escapeHtml } from "../../platform/http/link-preview.ts";
import type { Platform } from "../../platform/platform.ts";
import { loadSiteName } from "../../platform/site-settings.ts";
import type { CurrentArenas } from "../arenas/index.ts";
import { viewBattle } from "../battles/index.ts";
import { viewTournament } from "../tournaments/index.ts";
import { boardOf } from "./board.ts";
import { brandOf } from "./brand.ts";
import { type Embed, framed, headersForEmbeds } from "./embed-frame.ts";
import { embedAbsence, embedBattle, embedBoard } from "./embeds.ts";

const SIZE = { width: 720, height: 520 };
const PAGE = /^\/(?:embed\/)?(battle|tournament)s?\/(\d+)\/?$/;

interface Subject {
  kind: string;
  id: number;
  stage?: number;
}

function subjectAt({ pathname, searchParams }: URL): Subject {
  const [, kind = "", idText] = PAGE.exec(pathname) ?? [];
  const id = idIn(idText);
  if (!id) throw notFound(msg("Only a battle or a tournament can be embedded."));
  return { kind, id, stage: idIn(searchParams.get("stage") ?? undefined) };
}

export function embedRoutes(api: Api, platform: Platform, arenas: CurrentArenas): void {
  const { db, publicUrl } = platform;
  const headers = headersForEmbeds(platform);

  // Read as a guest whoever asks, so that the framing site can't show or learn anything of its visitor.
  async function load({ kind, id, stage }: Subject): Promise<Embed> {
    if (kind === "battle") {
      const battle = await viewBattle(db, id, null);
      return embedBattle(battle, (await arenas.get(battle.arena)).name);
    }
    const tournament = await viewTournament(db, id, null);
    return embedBoard(id, boardOf(tournament, (await arenas.get(tournament.arena)).name, stage));
  }
  const write = (embed: Embed) => framed(embed, brandOf(platform));

  async function sendEmbed(request: FastifyRequest, reply: FastifyReply) {
    await platform.limits.spend("read", networkOf(request));
    try {
      const subject = subjectAt(new URL(request.url, publicUrl));
      const topic: Topic = `${subject.kind}:${subject.id}`;
      const page = await platform.crowd.read(topic, `embed ${subject.stage}`, () =>
        load(subject).then(write),
      );
      return reply.headers(headers).send(page);
    } catch (error) {
      if (!(error instanceof Refusal && error.status === 404)) throw error;
      return reply.code(404).headers(headers).send(write(embedAbsence()));
    }
  }
  api.server.get("/embed/*", { schema: { hide: true } }, (request, reply) =>
    inLanguageOf(request, () => sendEmbed(request, reply.header("vary", "accept-language"))),
  );

  api.handle(
    "GET /api/oembed",
    async ({ query: { url, format, maxwidth = Infinity, maxheight = Infinity } }) => {
      if (format !== "json")
        throw new Refusal(501, "format_unknown", msg("This site answers oEmbed in JSON only."));
      const address = URL.canParse(url, publicUrl) ? new URL(url, publicUrl) : null;
      if (address?.origin !== publicUrl) throw notFound(msg("That address is not on this site."));
      const subject = subjectAt(address);
      const { title } = await load(subject);
      const [width, height] = [Math.min(SIZE.width, maxwidth), Math.min(SIZE.height, maxheight)];
      const source = `${publicUrl}/embed/${subject.kind}/${subject.id}${subject.stage ? `?stage=${subject.stage}` : ""}`;
      return {
        version: "1.0" as const,
        type: "rich" as const,
        title,
        provider_name: await loadSiteName(db),
        provider_url: publicUrl,
        html: `<iframe src="${source}" title="${escapeHtml(title)}" width="${width}" height="${height}" style="border:0;max-width:100%" loading="lazy" allowfullscreen></iframe>`,
        width,
        height,
      };
    },
  );
}
