import { Check } from "lucide-react";
import { t } from "../../../contract/words.ts";
import { type AiToolsProps, LazyAiTools } from "../../features/assistant/index.ts";
import { IfOn } from "../../lib/features.tsx";
import { Card } from "../../ui/Card.tsx";

const TIPS = [
  t("Open on your best moment: people decide in a second."),
  t("Hold your phone upright, with the light in front of you."),
  t("Add captions, because most people watch on mute."),
  t("Two or three hashtags help the right people find it."),
];

export function Sidebar(props: AiToolsProps) {
  return (
    <div className="flex min-w-0 flex-col gap-4">
      <IfOn feature="assistant">
        <LazyAiTools {...props} />
      </IfOn>
      <Card title={t("Creation Tips")}>
        <ul className="flex flex-col gap-2.5">
          {TIPS.map((tip) => (
            <li key={tip} className="flex gap-2">
              <Check className="mt-0.5" /> {tip}
            </li>
          ))}
        </ul>
      </Card>
    </div>
  );
}
