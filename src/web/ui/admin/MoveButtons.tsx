import { ArrowDown, ArrowUp } from "lucide-react";
import { t } from "../../../contract/words.ts";
import { IconButton } from "../Button.tsx";

interface MoveButtonsProps {
  title: string;
  /** From 1. */
  place: number;
  isLast: boolean;
  onMove(place: number): void;
}

/** For a row of a list that admins put in order. */
export function MoveButtons({ title, place, isLast, onMove }: MoveButtonsProps) {
  return (
    <>
      <IconButton
        icon={ArrowUp}
        label={t("Move {title} earlier", { title })}
        small
        disabled={place === 1}
        onClick={() => onMove(place - 1)}
      />
      <IconButton
        icon={ArrowDown}
        label={t("Move {title} later", { title })}
        small
        disabled={isLast}
        onClick={() => onMove(place + 1)}
      />
    </>
  );
}
