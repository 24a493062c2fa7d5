import { Copy, SquarePen } from "lucide-react";
import { t } from "../../../contract/words.ts";
import { copyText } from "../../lib/clipboard.ts";
import { IconButton } from "../../ui/Button.tsx";

/** Lines that can each be copied and, with `onUse`, put in a post. */
export function SuggestionList({ texts, onUse }: { texts: string[]; onUse?(text: string): void }) {
  return (
    <ul className="flex flex-col divide-y divide-line">
      {texts.map((text) => (
        <li key={text} className="flex items-center gap-2 py-2">
          <p className="user-text min-w-0 flex-1">{text}</p>
          <IconButton icon={Copy} label={t("Copy")} variant="plain" small onClick={() => copyText(text)} />
          {onUse && (
            <IconButton icon={SquarePen} label={t("Use in a post")} small onClick={() => onUse(text)} />
          )}
        </li>
      ))}
    </ul>
  );
}
