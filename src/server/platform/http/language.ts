import type { FastifyRequest } from "fastify";
import { directionOf, ENGLISH } from "../../../contract/languages.ts";
import { currentLanguage } from "../../../contract/words.ts";
import { inLanguage, languageOf } from "../languages.ts";
import type { CurrentSite } from "../site-settings.ts";

declare module "fastify" {
  interface FastifyInstance {
    site: CurrentSite;
  }
}

/** Runs `work` in the language of whoever made this request. A request whose address can't be read has no server. */
export const inLanguageOf = <T>(request: FastifyRequest, work: () => T): T =>
  inLanguage(languageOf(request, request.server?.site.settings.language ?? ENGLISH), work);

/** The tag that opens a page, whose `style` gives the site's look to its style sheet. */
export const htmlTag = (style: string) =>
  `<html lang="${currentLanguage()}" dir="${directionOf(currentLanguage())}" style="${style}">`;
