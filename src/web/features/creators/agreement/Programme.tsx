import { CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import { AGREEMENT_VERSION } from "../../../../contract/creators.ts";
import { t } from "../../../../contract/words.ts";
import { Card } from "../../../ui/Card.tsx";
import { REQUIREMENTS, TERMS } from "./terms.ts";

export function Terms() {
  return (
    <div className="@container flex flex-col gap-5">
      <dl className="grid gap-x-6 gap-y-4 @lg:grid-cols-2">
        {TERMS.map(({ title, text }) => (
          <div key={title} className="flex flex-col gap-1">
            <dt className="display text-d1">{title}</dt>
            <dd className="text-muted">{text}</dd>
          </div>
        ))}
      </dl>
      <div className="flex flex-col gap-3 rounded-thumb bg-surface p-4">
        <h3 className="font-extrabold">{t("Requirements")}</h3>
        <ul className="grid gap-2 @lg:grid-cols-2">
          {REQUIREMENTS.map((requirement) => (
            <li key={requirement} className="flex items-center gap-2 font-semibold">
              <CircleCheck className="text-success" /> {requirement}
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}

/** The terms, beside the way to accept them. */
export function Programme({ children }: { children: ReactNode }) {
  return (
    <div className="grid items-start gap-5 lg:grid-cols-[3fr_2fr]">
      <Card
        title={t("Influencer Agreement")}
        aside={t("Version {agreementVersion}", { agreementVersion: AGREEMENT_VERSION })}
      >
        <Terms />
      </Card>
      <div className="flex min-w-0 flex-col gap-5">{children}</div>
    </div>
  );
}
