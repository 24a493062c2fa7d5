import { brandStyle, type Shades } from "../../../../contract/look.ts";
import { t } from "../../../../contract/words.ts";
import { htmlTag } from "../../../platform/http/index.ts";
import { escapeHtml } from "../../../platform/http/link-preview.ts";

/** The service worker keeps it, to show when the site can't be reached. */
export const offlinePage = (siteName: string, shades: Shades, logoUrl: string) => `<!doctype html>
${htmlTag(brandStyle(shades))}
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>${escapeHtml(t("No connection"))} · ${escapeHtml(siteName)}</title>
    <style>
      body {
        display: grid;
        place-content: center;
        justify-items: center;
        gap: 16px;
        min-height: 100dvh;
        margin: 0;
        padding: 0 24px;
        color: #0e0d14;
        font: 16px / 1.4 system-ui, sans-serif;
        text-align: center;
      }
      h1,
      p {
        margin: 0;
      }
      p {
        max-width: 22em;
        color: #5c5a68;
      }
      button {
        padding: 12px 24px;
        border: 0;
        border-radius: 999px;
        background: var(--brand-main-on-light, #0e0d14);
        color: #fff;
        font: inherit;
        font-weight: 700;
        cursor: pointer;
      }
      img {
        border-radius: 14px;
      }
      @media (prefers-color-scheme: dark) {
        :root {
          color-scheme: dark;
        }
        body {
          background: #1a1822;
          color: #fff;
        }
        p {
          color: #b3b0c2;
        }
        button {
          background: var(--brand-main-on-dark, #fff);
          color: #0e0d14;
        }
      }
    </style>
  </head>
  <body>
    <img src="${logoUrl}" alt="${escapeHtml(siteName)}" width="72" height="72" />
    <h1>${escapeHtml(t("We can't reach the site"))}</h1>
    <p>${escapeHtml(t("You may be offline, or the site may be restarting. Any vote that you saw confirmed is safe."))}</p>
    <button type="button" id="retry">${escapeHtml(t("Try again"))}</button>
    <script>
      document.getElementById("retry").addEventListener("click", () => location.reload());
      addEventListener("online", () => location.reload());
    </script>
  </body>
</html>
`;
