import { clsx } from "clsx";
import { type ComponentProps, type ReactNode, useId } from "react";

interface CardProps extends ComponentProps<"section"> {
  title: string;
  /** Shown across from the title. */
  aside?: ReactNode;
}

export function Card({ title, aside, className, children, ...props }: CardProps) {
  const titleId = useId();
  return (
    <section
      aria-labelledby={titleId}
      className={clsx("flex min-w-0 flex-col gap-4 rounded-card border border-line p-4 lg:p-6", className)}
      {...props}
    >
      <header className="flex min-h-6 flex-wrap items-center justify-between gap-x-3 gap-y-1">
        <h2 id={titleId} className="text-lg font-extrabold">
          {title}
        </h2>
        {aside && <div className="flex items-center gap-2 text-muted">{aside}</div>}
      </header>
      {children}
    </section>
  );
}
