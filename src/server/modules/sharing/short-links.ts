// Addresses that are short enough to type from a picture.
import { idIn } from "../../../contract/api/fields.ts";
import type { ContestKind } from "../../../contract/sharing.ts";
import type { Api } from "../../platform/http/index.ts";

const PATHS = {
  battle: { short: "/b", page: "/battle" },
  tournament: { short: "/t", page: "/tournaments" },
};

export const shortLink = (publicUrl: string, kind: ContestKind, id: number) =>
  `${publicUrl}${PATHS[kind].short}/${id}`;

export function shortLinkRoutes({ server }: Api): void {
  for (const { short, page } of Object.values(PATHS)) {
    server.get<{ Params: { id: string } }>(
      `${short}/:id`,
      { schema: { hide: true } },
      ({ params }, reply) => {
        const id = idIn(params.id);
        return id ? reply.redirect(`${page}/${id}`) : reply.callNotFound();
      },
    );
  }
}
