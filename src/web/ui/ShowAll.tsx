import { t } from "../../contract/words.ts";
import { Button } from "./Button.tsx";

interface ShowAllProps {
  count: number;
  isWhole: boolean;
  onChange(isWhole: boolean): void;
}

/** The foot of a list that is all here, but begins with only its first few. */
export function ShowAll({ count, isWhole, onChange }: ShowAllProps) {
  return (
    <Button variant="soft" small className="self-center" onClick={() => onChange(!isWhole)}>
      {isWhole ? t("Show fewer") : t("Show all {count}", { count })}
    </Button>
  );
}
