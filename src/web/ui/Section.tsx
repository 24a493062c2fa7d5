import { type ReactNode, useId } from "react";

interface SectionProps {
  title: string;
  note?: string;
  action?: ReactNode;
  children: ReactNode;
}

/** A part of a page under a display heading. */
export function Section({ title, note, action, children }: SectionProps) {
  const titleId = useId();
  return (
    <section aria-labelledby={titleId} className="flex min-w-0 flex-col gap-3.5">
      <header className="flex min-h-9 flex-wrap items-center gap-x-3.5 gap-y-2">
        <hgroup className="flex grow basis-[min-content] flex-wrap items-center gap-x-3.5 gap-y-0.5">
          <h2 id={titleId} className="display text-d1 lg:text-d2">
            {title}
          </h2>
          {note && <p className="text-muted">{note}</p>}
        </hgroup>
        {action && <div>{action}</div>}
      </header>
      {children}
    </section>
  );
}
