import type { ReactNode } from "react";
import type { ArenaId } from "../../../../contract/arenas.ts";
import { ArenaTile, useArenaOf } from "../../arenas/index.ts";

interface HowItWorksProps {
  arena: ArenaId;
  steps: string[];
}

function HowItWorks({ arena, steps }: HowItWorksProps) {
  const arenaOf = useArenaOf();
  return (
    <div className="stage sticky top-[calc(var(--header-height)+2rem)] self-start overflow-hidden rounded-hero max-lg:hidden">
      <ArenaTile arena={arenaOf(arena)} className="h-72" sticker="w-48" />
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

/** A form for a battle or a tournament. On a wide screen, the steps stand beside it. */
export function HostingPage({ children, ...howItWorks }: HowItWorksProps & { children: ReactNode }) {
  return (
    <div className="page grid max-w-xl grid-cols-1 gap-12 py-4 lg:max-w-5xl lg:grid-cols-2 lg:py-7">
      {children}
      <HowItWorks {...howItWorks} />
    </div>
  );
}
