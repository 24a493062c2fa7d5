import type { ComponentProps, ReactNode } from "react";
import { Link } from "react-router";
import { EmptyState, Loaded, Skeletons } from "../States.tsx";

interface RowsProps<Item> {
  label: string;
  list: ComponentProps<typeof Loaded<Item[]>>["query"];
  empty: ComponentProps<typeof EmptyState>;
  children(item: Item, index: number): ReactNode;
}

/** An admin page's list, with its loading, error and empty states. */
export function Rows<Item>({ label, list, empty, children }: RowsProps<Item>) {
  return (
    <Loaded
      query={list}
      skeleton={<Skeletons count={4} className="h-16 rounded-thumb" />}
      empty={<EmptyState as="h2" {...empty} />}
    >
      {(items) => (
        <ul aria-label={label} className="divide-y divide-line">
          {items.map(children)}
        </ul>
      )}
    </Loaded>
  );
}

interface RowProps {
  /** A picture before the words. */
  lead?: ReactNode;
  title: ReactNode;
  /** Where the title leads. */
  to?: string;
  facts?: ReactNode;
  actions?: ReactNode;
  /** Below the rest, across the whole row. */
  children?: ReactNode;
}

export function Row({ lead, title, to, facts, actions, children }: RowProps) {
  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-2 py-3">
      {lead}
      <div className="min-w-0 flex-1 basis-40 wrap-anywhere">
        <p className="flex font-bold">
          {to ? (
            <Link
              to={to}
              rel="noreferrer"
              dir="auto"
              className="touch-target relative min-w-0 rounded-badge hover:underline"
            >
              {title}
            </Link>
          ) : (
            <bdi className="min-w-0">{title}</bdi>
          )}
        </p>
        <p className="text-sm text-muted">{facts}</p>
      </div>
      <div className="ms-auto flex flex-wrap items-center justify-end gap-2">{actions}</div>
      {children && <div className="w-full min-w-0">{children}</div>}
    </li>
  );
}
