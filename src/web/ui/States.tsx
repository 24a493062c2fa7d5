import { clsx } from "clsx";
import { CircleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { STORAGE_PATH } from "../../contract/media.ts";
import { t } from "../../contract/words.ts";
import { ApiError, hasCode, reasonOf } from "../lib/api.ts";
import { Button, ButtonLink } from "./Button.tsx";
import { Sticker } from "./Sticker.tsx";

/** Give it the shape of what is coming. */
export function Skeleton({ className }: { className: string }) {
  return <div aria-hidden className={clsx("animate-pulse bg-surface", className)} />;
}

export function Skeletons({ count, className }: { count: number; className: string }) {
  const places = Array.from({ length: count }, (_, index) => index);
  return places.map((place) => <Skeleton key={place} className={className} />);
}

interface EmptyStateProps {
  sticker: string;
  title: string;
  /** One sentence. */
  text: string;
  /** `h1` when this is all that the page has. */
  as?: "h1" | "h2" | "h3";
  className?: string;
  /** One button. */
  children?: ReactNode;
}

export function EmptyState({
  sticker,
  title,
  text,
  as: Heading = "h3",
  className,
  children,
}: EmptyStateProps) {
  return (
    <div
      className={clsx(
        "flex flex-col items-center justify-center gap-2 rounded-card bg-surface px-6 py-10 text-center",
        className,
      )}
    >
      <Sticker name={sticker} className="mb-2 w-20" />
      <Heading className="display text-d2">{title}</Heading>
      <p className="max-w-md text-lg text-muted">{text}</p>
      {children && <div className="mt-3 flex flex-wrap justify-center gap-2">{children}</div>}
    </div>
  );
}

/** An empty state that is all that its page has. */
export function EmptyPage({ role, ...state }: Omit<EmptyStateProps, "as"> & { role?: "status" }) {
  return (
    <div role={role} className="page my-auto max-w-xl py-10">
      <EmptyState as="h1" {...state} />
    </div>
  );
}

/** In place of the first comment or message. */
export function EmptyThread({ text }: { text: string }) {
  return (
    <p className="m-auto flex flex-col items-center gap-2 text-muted">
      <Sticker name="speech-balloon" bare className="w-12" /> {text}
    </p>
  );
}

export function ErrorPanel({
  message,
  error,
  onRetry,
  className,
}: {
  message: string;
  /** Its cause, for a link to where that can be mended. */
  error?: unknown;
  onRetry?(): void;
  className?: string;
}) {
  return (
    <div
      role="alert"
      className={clsx(
        "flex flex-wrap items-center gap-3 rounded-thumb bg-error-tint p-4 font-semibold text-error",
        className,
      )}
    >
      <CircleAlert className="text-xl" />
      <p className="min-w-0 flex-1 basis-40 wrap-anywhere">{message}</p>
      {hasCode(error, "over_quota") && (
        // In a new tab, so that the form that was refused is still there afterwards.
        <ButtonLink to={STORAGE_PATH} target="_blank" variant="soft" small>
          {t("Manage storage")}
        </ButtonLink>
      )}
      {onRetry && (
        <Button variant="danger" small onClick={() => onRetry()}>
          {t("Try again")}
        </Button>
      )}
    </div>
  );
}

/** For a page that has nothing to show without this query. */
export function ErrorPage({
  title,
  query,
}: {
  title: string;
  query: { error: unknown; refetch(): unknown };
}) {
  return (
    <div className="page my-auto flex max-w-xl flex-col gap-4 py-10">
      <h1 className="display text-d2">{title}</h1>
      <ErrorPanel message={reasonOf(query.error)} onRetry={query.refetch} />
    </div>
  );
}

interface LoadedProps<Data> {
  query: { data: Data | undefined; error: unknown; isFetching: boolean; refetch(): unknown };
  skeleton: ReactNode;
  /** Shown in place of an empty list. */
  empty?: ReactNode;
  children(data: Data): ReactNode;
}

/** A query's loading, error and empty states. Data that was loaded stays when a later fetch fails. */
export function Loaded<Data>({ query, skeleton, empty, children }: LoadedProps<Data>) {
  const { data, error, isFetching, refetch } = query;
  if (data === undefined) {
    const isForbidden = error instanceof ApiError && error.status === 403;
    return error && !isFetching ? (
      <ErrorPanel
        message={reasonOf(error)}
        onRetry={isForbidden ? undefined : refetch}
        className="col-span-full"
      />
    ) : (
      skeleton
    );
  }
  const isEmpty = Array.isArray(data) && data.length === 0;
  return isEmpty && empty ? empty : children(data);
}

interface MoreProps {
  list: {
    hasNextPage: boolean;
    isFetchingNextPage: boolean;
    isFetchNextPageError: boolean;
    fetchNextPage(): unknown;
  };
}

/** The foot of a list from `usePagedList`. */
export function ShowMore({ list }: MoreProps) {
  if (!list.hasNextPage) return null;
  return (
    <Button
      variant="soft"
      small
      className="self-center"
      busy={list.isFetchingNextPage}
      onClick={() => list.fetchNextPage()}
    >
      {list.isFetchNextPageError ? t("That didn't load. Try again") : t("Show more")}
    </Button>
  );
}
