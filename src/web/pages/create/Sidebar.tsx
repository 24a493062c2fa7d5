import { Check } from "lucide-react";
import { AiTools, type AiToolsProps } from "../../features/assistant/index.ts";
import { Card } from "../../ui/Card.tsx";

const TIPS = [
  "Open on your best moment: people decide in a second.",
  "Hold your phone upright, with the light in front of you.",
  "Add captions, because most people watch on mute.",
  "Two or three hashtags help the right people find it.",
];

export function Sidebar(props: AiToolsProps) {
  return (
    <div className="flex min-w-0 flex-col gap-4">
      <AiTools {...props} />
      <Card title="Creation Tips">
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
