// The title, description and picture that other apps show for a link to a page.
import type { Topic } from "../../../contract/push.ts";
import { t } from "../../../contract/words.ts";

export interface Preview {
  title?: string;
  description?: string;
  /** A path on this site. */
  image?: string;
  /** The page's own path, if other sites can embed it. */
  embeds?: string;
}

export type Texts = Record<string, string | undefined>;

/** Crawlers are guests, so a preview holds only what is public. Null gives the site's own. */
export type PagePreview = (page: { params: Texts; query: Texts }) => Promise<Preview | null>;

/** Names a page that is the same whatever its query string. A signal on the topic ends its shared render. */
export type PageTopic = (params: Texts, query: Texts) => Topic | undefined;

export const escapeHtml = (text: string) =>
  text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

export function previewTags(
  siteName: string,
  preview: Preview | null,
  url: string,
  publicUrl: string,
): string[] {
  const {
    title = siteName,
    description = t("Two clips, side by side. The crowd decides."),
    image,
    embeds,
  } = preview ?? {};
  const properties = {
    "og:site_name": siteName,
    "og:type": "website",
    "og:url": publicUrl + url,
    "og:title": title,
    "og:description": description,
    ...(image && { "og:image": publicUrl + image }),
  };
  const oembed = `${publicUrl}/api/oembed?url=${encodeURIComponent(publicUrl + embeds)}`;
  return [
    `<title>${escapeHtml(title)}</title>`,
    // The web app reads this, so that its first paint has the right name.
    `<meta name="application-name" content="${escapeHtml(siteName)}">`,
    `<meta name="description" content="${escapeHtml(description)}">`,
    `<meta name="twitter:card" content="${image ? "summary_large_image" : "summary"}">`,
    ...(embeds ? [`<link rel="alternate" type="application/json+oembed" href="${escapeHtml(oembed)}">`] : []),
    ...Object.entries(properties).map(
      ([name, value]) => `<meta property="${name}" content="${escapeHtml(value)}">`,
    ),
  ];
}
