import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { MediaKind } from "../../../../contract/media.ts";
import { acceptFor } from "../../media/index.ts";

interface FileButtonProps {
  label: string;
  kinds: MediaKind[];
  multiple?: boolean;
  className: string;
  onPick(files: File[]): void;
  children: ReactNode;
}

/** Opens the gallery, or the system's list of files. */
export function FileButton({ label, kinds, multiple, className, onPick, children }: FileButtonProps) {
  return (
    <span className={clsx("relative outline-offset-2 has-focus-visible:outline-2", className)}>
      <span aria-hidden className="contents">
        {children}
      </span>
      <input
        type="file"
        aria-label={label}
        accept={acceptFor(kinds)}
        multiple={multiple}
        className="input-overlay z-1"
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          // Or picking the same file again would fire no change.
          target.value = "";
          if (files.length > 0) onPick(files);
        }}
      />
    </span>
  );
}
