import { REVENUE_SPLIT } from "../../../contract/creators.ts";
import { t } from "../../../contract/words.ts";
import { rich } from "../../lib/rich.tsx";
import { Sticker } from "../../ui/Sticker.tsx";

const { influencer, platform } = REVENUE_SPLIT;

export function Banner() {
  return (
    <header className="stage">
      <div className="page flex max-w-6xl flex-wrap items-center gap-x-10 gap-y-4 py-6 lg:py-8">
        <div className="flex flex-[2_1_20rem] items-center gap-4">
          <Sticker name="gem-stone" className="w-14 lg:w-20" />
          <div className="flex flex-col gap-1.5">
            <h1 className="display text-[2.25rem] lg:text-d4">{t("Influencers")}</h1>
            <p className="text-muted lg:text-lg">{t("Win battles, get tipped and work with brands.")}</p>
          </div>
        </div>
        <p className="slant mx-1.5 flex flex-[1_1_20rem] gap-1">
          <span className="flex-4 rounded-s-thumb bg-fore px-5 py-3 text-back">
            <span className="unslant flex items-baseline gap-2 font-bold">
              {rich("<mark>{influencer}%</mark> to you", {
                mark: <span className="display text-d2 lg:text-d3" />,
                influencer,
              })}
            </span>
          </span>
          <span className="grid flex-1 place-items-center rounded-e-thumb bg-line px-3">
            <span className="unslant flex flex-col items-center text-xs font-semibold">
              {rich("<mark>{platform}%</mark> platform", {
                mark: <span className="display text-d1" />,
                platform,
              })}
            </span>
          </span>
        </p>
      </div>
    </header>
  );
}
