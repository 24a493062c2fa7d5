import { t } from "../../../contract/words.ts";

const STEPS = [t("Choose"), t("Write"), t("Share")];

export function Steps({ current }: { current: 1 | 2 | 3 }) {
  return (
    <ol aria-label={t("Steps")} className="flex gap-2">
      {STEPS.map((step, index) => (
        <li
          key={step}
          aria-current={index + 1 === current ? "step" : undefined}
          className={`flex-1 border-t-4 pt-1.5 text-sm font-bold ${index < current ? "border-fore" : "border-line text-muted"}`}
        >
          {index + 1}. {step}
        </li>
      ))}
    </ol>
  );
}
