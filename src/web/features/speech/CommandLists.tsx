import { t } from "../../../contract/words.ts";
import { DESTINATIONS } from "./commands.ts";
import { voice } from "./state.ts";
import { useAssistant } from "./use-assistant.ts";

const FIRST_COMMANDS = DESTINATIONS.slice(0, 5).flatMap(({ phrases }) => phrases.slice(0, 1));

function Phrases({ title, phrases }: { title: string; phrases: string[] }) {
  const assistant = useAssistant();
  if (phrases.length === 0) return null;
  return (
    <div className="flex flex-col gap-1.5">
      <h3 className="text-xs font-bold text-muted">{title}</h3>
      <ul aria-label={title} className="flex flex-wrap gap-1.5">
        {phrases.map((phrase) => (
          <li key={phrase} className="flex max-w-full">
            <button
              type="button"
              className="h-8 truncate rounded-full bg-back px-3 text-sm font-semibold transition hover:bg-line"
              onClick={async () => (await assistant())?.type(phrase)}
            >
              {phrase}
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** Pressing a phrase is the same as saying it. */
export function CommandLists() {
  return (
    <>
      <Phrases title={t("Recent commands")} phrases={voice.use().recent} />
      <Phrases title={t("Try saying")} phrases={FIRST_COMMANDS} />
    </>
  );
}
