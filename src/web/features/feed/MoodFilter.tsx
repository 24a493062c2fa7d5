import { Smile } from "lucide-react";
import { t } from "../../../contract/words.ts";
import { MOOD_FILTERS } from "../../lib/mood.ts";
import { Button } from "../../ui/Button.tsx";
import { Menu, MenuChoice } from "../../ui/Menu.tsx";

type Choice = (typeof MOOD_FILTERS)[number]["value"];

/** A menu, since a row of chips would push the first clip off a phone's screen. */
export function MoodFilter({ mood, onChange }: { mood: Choice; onChange(mood: Choice): void }) {
  const chosen = MOOD_FILTERS.find(({ value }) => value === mood)?.label ?? mood;
  const trigger = (
    <Button
      small
      variant={mood === "all" ? "soft" : "solid"}
      aria-label={t("Filter by mood: {mood}", { mood: chosen })}
      className="max-sm:w-9 max-sm:px-0"
    >
      <Smile className="text-base" /> <span className="max-sm:hidden">{chosen}</span>
    </Button>
  );
  return (
    <Menu trigger={trigger}>
      <MenuChoice label={t("Mood")} value={mood} options={MOOD_FILTERS} onChange={onChange} />
    </Menu>
  );
}
