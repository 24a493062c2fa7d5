import { isTable, POINTS, TIE_BREAK_TEXTS, TIE_BREAKS_OF } from "../../../../contract/stages.ts";
import { t, word } from "../../../../contract/words.ts";
import { FORMAT_HINTS } from "../wording.ts";
import type { StageView } from "./stage-view.ts";

function rulesOf({ format, advance, groups = 1, thirdPlace }: StageView): string {
  const sentences = [
    FORMAT_HINTS[format],
    isTable(format) && t("A win gives {win} points and a draw {draw}.", POINTS),
    format === "swiss" && t("A bye counts as a win."),
    format === "double" && t("If the lower bracket's winner takes the grand final, a second one is played."),
    (format === "knockout" || format === "double") && t("On a draw the higher seed goes through."),
    thirdPlace && t("The beaten semi-finalists play for third place."),
    advance && t("The top {advance} go through.", { advance }),
    groups > 1 &&
      t("Across groups, the place in one's group counts first, then points per match, share and seed."),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** How a stage is played and how its ties are broken, which shows before it begins too. */
export function StageRules({ stage }: { stage: StageView }) {
  const tieBreaks = TIE_BREAKS_OF[stage.format];
  return (
    <div className="flex max-w-3xl flex-col gap-2 text-sm text-muted">
      <p>{rulesOf(stage)}</p>
      {tieBreaks && (
        <>
          <h3 className="font-bold text-fore">{t("If points are level")}</h3>
          <ol className="flex list-decimal flex-col gap-1 ps-5">
            {tieBreaks.map((name) => (
              <li key={name}>
                <b className="text-fore">{word(TIE_BREAK_TEXTS[name].name)}.</b>{" "}
                {word(TIE_BREAK_TEXTS[name].means)}
              </li>
            ))}
          </ol>
        </>
      )}
    </div>
  );
}
