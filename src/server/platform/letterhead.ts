// A letter's words under the site's logo and name. Mail programs heed little but inline styles.
import type { Look } from "../../contract/api/site-look.ts";
import { directionOf } from "../../contract/languages.ts";
import { iconPath } from "../../contract/look.ts";
import { escapeHtml } from "./http/link-preview.ts";
import { hasColours } from "./site-look.ts";

interface Sender {
  name: string;
  look: Look;
  publicUrl: string;
}

const ADDRESS = /(https?:\/\/\S*[^\s.,;:!?)"”])/;

/** Only an address on this site becomes a link, since users' words are in some letters. */
function markUp(text: string, { look, publicUrl }: Sender): string {
  const style = look.shades.mainOnLight ? ` style="color:${look.shades.mainOnLight}"` : "";
  return text
    .split(ADDRESS)
    .map((part) => {
      const shown = escapeHtml(part);
      const isOwn = ADDRESS.test(part) && `${part}/`.startsWith(`${publicUrl}/`);
      // not-text: markup
      return isOwn ? `<a href="${shown}"${style}>${shown}</a>` : shown.replaceAll("\n", "<br>\n");
    })
    .join("");
}

/** Undefined for a site with no logo or colours of its own, whose letters are plain text alone. */
export function onLetterhead(text: string, language: string, sender: Sender): string | undefined {
  const { name, look, publicUrl } = sender;
  if (!look.logo && !hasColours(look.colours)) return undefined;
  // not-text: markup
  return `<!doctype html>
<div lang="${language}" dir="${directionOf(language)}" style="max-width:560px;padding:20px;background:#ffffff;color:#0e0d14;font:16px/1.45 system-ui,sans-serif;overflow-wrap:anywhere">
<table role="presentation" style="width:100%;margin-bottom:20px;padding-bottom:12px;border-bottom:4px solid ${look.shades.mainOnLight ?? look.shades.left}"><tr>
<td width="68"><img src="${publicUrl}${iconPath(look, 192)}" alt="" width="56" height="56" style="display:block;border-radius:12px"></td>
<td style="color:#0e0d14;font-size:20px;font-weight:800;line-height:1.2"><span dir="auto">${escapeHtml(name)}</span></td>
</tr></table>
${markUp(text, sender)}
</div>`;
}
