import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";

/** A part of a form that most people leave alone. */
export function Folded({ title, children }: { title: string; children: ReactNode }) {
  return (
    <details className="group rounded-thumb border border-line px-4">
      <summary className="flex h-11 list-none items-center justify-between font-bold">
        {title} <ChevronDown className="transition group-open:rotate-180" />
      </summary>
      <div className="flex flex-col gap-4 pt-1 pb-3">{children}</div>
    </details>
  );
}
