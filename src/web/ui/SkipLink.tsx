import { clsx } from "clsx";

/** Shows only while it has the focus. `to` is the id of an element with a `tabIndex` of -1. */
export function SkipLink({ to, className, children }: { to: string; className?: string; children: string }) {
  return (
    <a
      href={`#${to}`}
      className={clsx(
        "absolute z-20 rounded-full bg-ink px-4 py-2 font-bold text-white not-focus:sr-only",
        className,
      )}
    >
      {children}
    </a>
  );
}
