// A link names its row and signs that row's key, so it can be shown again and nothing secret is stored.
import { idIn } from "../../../../contract/api/fields.ts";
import { msg } from "../../../../contract/words.ts";
import { notFound } from "../../../platform/errors.ts";
import type { Platform } from "../../../platform/platform.ts";
import { isSameSecret, keyedHash } from "../../../platform/secrets.ts";

interface Link {
  kind: "place" | "crew";
  id: number;
  key: string;
}

const tokenOf = ({ folder }: Platform, { kind, id, key }: Link) =>
  `${kind}.${id}.${keyedHash(folder, `claim ${key}`).slice(0, 22)}`;

/** After a `#`, which browsers never send, it stays out of every server's log. */
export const urlOf = (platform: Platform, tournamentId: number, link: Link) =>
  `${platform.publicUrl}/tournaments/${tournamentId}/claim#${tokenOf(platform, link)}`;

export const idInToken = (token: string) => idIn(token.split(".")[1]) ?? 0;

export const opens = (platform: Platform, token: string, link: Link) =>
  isSameSecret(token, tokenOf(platform, link));

export const deadLink = () => notFound(msg("This link no longer works. Ask for a new one."));
