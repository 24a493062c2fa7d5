import { t } from "../../../../contract/words.ts";
import { toLocalInput } from "../../battles/index.ts";
import { daysAfter, newStage, type Shape } from "./stage-draft.ts";

const evening = (days: number) =>
  daysAfter(`${toLocalInput(new Date().toISOString()).slice(0, 10)}T18:00`, days);

/** Each needs nothing more than a title. */
export const PRESETS = {
  knockout: {
    name: t("Quick knockout"),
    text: t("Lose once and you're out. Matches open as clips arrive."),
    sticker: "high-voltage",
    shape: (): Shape => ({ size: "16", stages: [newStage("knockout")], everyDays: 0, firstDate: evening(7) }),
  },
  league: {
    name: t("League"),
    text: t("A match a week in groups, then play-offs."),
    sticker: "star",
    shape: (): Shape => ({
      size: "12",
      stages: [newStage("groups"), newStage("knockout", { thirdPlace: true })],
      everyDays: 7,
      firstDate: evening(7),
    }),
  },
  championship: {
    name: t("Open championship"),
    text: t("Anyone sends a clip. The best go through to a knockout."),
    sticker: "trophy",
    shape: (): Shape => ({
      size: "500",
      stages: [newStage("qualifier"), newStage("knockout", { thirdPlace: true })],
      everyDays: 7,
      firstDate: evening(14),
    }),
  },
} as const;

export type PresetName = keyof typeof PRESETS;
export const PRESET_NAMES = Object.keys(PRESETS) as PresetName[];
