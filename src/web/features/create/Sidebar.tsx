import { Check, Lightbulb } from "lucide-react";
import { Button } from "../../ui/Button.tsx";
import { Card } from "../../ui/Card.tsx";

const IDEAS = [
  "Day one against day one hundred. Tell me which is which.",
  "The take that went wrong, because it's funnier than the one that didn't.",
  "Ten seconds to teach you the move that took me a month.",
  "I'll do this again with whatever the top comment asks for.",
  "What I made with what was left in the house.",
  "Calling out anyone who thinks they can do this better. Battle me.",
  "The part that nobody sees before the camera rolls.",
  "One thing I wish I'd known when I started.",
];

const TIPS = [
  "Open on your best moment: people decide in a second.",
  "Hold your phone upright, with the light in front of you.",
  "Add captions, because most people watch on mute.",
  "Two or three hashtags help the right people find it.",
];

/** `content` is what is written so far. An idea replaces an earlier idea, but never the author's own words. */
export function Sidebar({ content, onChange }: { content: string; onChange(content: string): void }) {
  function suggest() {
    const current = IDEAS.find((idea) => content.includes(idea));
    const others = IDEAS.filter((idea) => idea !== current);
    const idea = others[Math.floor(Math.random() * others.length)] ?? "";
    onChange(current ? content.replace(current, idea) : `${content} ${idea}`.trimStart());
  }

  return (
    <div className="flex min-w-0 flex-col gap-4">
      <Card title="AI Tools">
        <Button variant="soft" onClick={suggest}>
          <Lightbulb /> Content Ideas
        </Button>
        <p className="text-sm text-muted">Picked from a built-in list.</p>
      </Card>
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
