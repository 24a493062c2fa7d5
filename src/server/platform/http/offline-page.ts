import { t } from "../../../contract/words.ts";
import { htmlTag } from "./language.ts";
import { escapeHtml } from "./link-preview.ts";

/** The service worker keeps it, to show when the site can't be reached. */
export const offlinePage = () => `<!doctype html>
${htmlTag()}
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>${escapeHtml(t("No connection"))}</title>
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
        background: #0e0d14;
        color: #fff;
        font: inherit;
        font-weight: 700;
        cursor: pointer;
      }
    </style>
  </head>
  <body>
    <svg width="72" height="72" viewBox="0 0 32 32" aria-hidden="true">
      <path fill="#CC0F72" d="M5 4h11.7l-3.4 24H5a5 5 0 0 1-5-5V9a5 5 0 0 1 5-5z" />
      <path fill="#FFB41F" d="M18.7 4H27a5 5 0 0 1 5 5v14a5 5 0 0 1-5 5H15.3z" />
    </svg>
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
