import type { WebhookFormat } from "../../../../contract/integrations.ts";
import { t } from "../../../../contract/words.ts";
import type { Event } from "./events.ts";

/** Escapes Discord's Markdown, and breaks mentions and links with a zero-width space. */
const plain = (text: string) => text.replace(/[\\*_~`|<>[\]()#-]/g, "\\$&").replace(/[@:]/g, "$&\u200b");

function wordForDiscord({ type, data: { tournament, match, winner } }: Event): string | undefined {
  const [first = "", second = ""] = match?.entrants.map(({ displayName }) => plain(displayName)) ?? [];
  const values = {
    title: plain(tournament.title),
    round: match?.name ?? "",
    first,
    second,
    winner: plain(winner?.displayName ?? ""),
  };
  const lines: Partial<Record<Event["type"], () => string>> = {
    "webhook.test": () => t("**{title}** will post its matches and results here.", values),
    "match.live": () => t("**{title}** · {round}: {first} against {second} is live. Vote now!", values),
    "match.completed": () =>
      winner
        ? t("**{title}** · {round}: {first} against {second} goes to {winner}.", values)
        : t("**{title}** · {round}: {first} against {second} has no winner.", values),
    "tournament.completed": () => t("**{title}**: {winner} is the champion!", values),
  };
  const line = lines[type]?.();
  return line && `${line}\n${match?.url ?? tournament.url}`;
}

/** Undefined for an event that the format leaves out. */
export function bodyOf(format: WebhookFormat, event: Event, time: Date): string | undefined {
  if (format === "standard")
    return JSON.stringify({ type: event.type, timestamp: time.toISOString(), data: event.data });
  const content = wordForDiscord(event);
  return content && JSON.stringify({ content, allowed_mentions: { parse: [] } });
}
