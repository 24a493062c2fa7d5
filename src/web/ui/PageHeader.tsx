import type { ReactNode } from "react";

interface PageHeaderProps {
  title: string;
  /** A sentence or two under the title. */
  text: string;
  /** A picture before the title. */
  lead?: ReactNode;
  /** The page's main button. */
  children?: ReactNode;
}

/** The top of a page that introduces itself. */
export function PageHeader({ title, text, lead, children }: PageHeaderProps) {
  return (
    <header className="flex flex-wrap items-center gap-3.5 lg:gap-4">
      {lead}
      <hgroup className="flex min-w-0 flex-1 basis-56 flex-col gap-1.5">
        <h1 className="display text-d2 lg:text-d3">{title}</h1>
        <p className="text-muted lg:text-lg">{text}</p>
      </hgroup>
      <div className="grid empty:hidden max-sm:w-full">{children}</div>
    </header>
  );
}
