import { ARENA_LOOKS } from "../../../../contract/arena-looks.ts";
import type { ArenaId } from "../../../../contract/arenas.ts";
import { Pattern, Sticker } from "../../../ui/Sticker.tsx";

/** Stands beside a hosting form on a wide screen. */
export function HowItWorks({ arena, steps }: { arena: ArenaId; steps: string[] }) {
  const look = ARENA_LOOKS[arena];
  return (
    <div className="stage sticky top-[calc(var(--header-height)+2rem)] self-start overflow-hidden rounded-hero max-lg:hidden">
      <Pattern look={look} className="grid h-72 place-items-center">
        <Sticker name={look.sticker} className="w-48" />
      </Pattern>
      <ol className="flex flex-col gap-3 p-6">
        {steps.map((step, index) => (
          <li key={step} className="flex items-center gap-4 text-lg">
            <span className="display text-d2">{index + 1}</span> {step}
          </li>
        ))}
      </ol>
    </div>
  );
}
