import { useMutation } from "@tanstack/react-query";
import { Upload } from "lucide-react";
import { useState } from "react";
import type { Media } from "../../../contract/api/media.ts";
import { reasonOf } from "../../lib/api.ts";
import { formatDuration } from "../../lib/format.ts";
import { ErrorPanel } from "../../ui/States.tsx";
import { uploadFile } from "./upload.ts";

interface MediaFieldProps {
  label: string;
  maxSeconds: number;
  /** Gets the upload once it can be used, and null when it no longer can. */
  onChange(media: Media | null): void;
}

export function MediaField({ label, maxSeconds, onChange }: MediaFieldProps) {
  const [progress, setProgress] = useState(0);
  const upload = useMutation({
    mutationFn: (file: File) => uploadFile(file, setProgress),
    onMutate: () => onChange(null),
    onSuccess: (media) => onChange(media),
  });

  return (
    <div className="flex flex-col gap-2">
      <label className="relative flex flex-col items-center gap-1 rounded-thumb border-2 border-dashed border-outline p-6 text-center has-focus-visible:outline-2">
        <Upload className="text-d1" />
        <strong>{label}</strong>
        <span className="text-sm text-muted">
          MP4, MOV, AVI, WEBM, MKV. Up to 200MB and {formatDuration(maxSeconds)}.
        </span>
        <input
          type="file"
          accept="video/*,.mkv"
          className="absolute inset-0 cursor-pointer opacity-0"
          disabled={upload.isPending}
          onChange={({ target }) => target.files?.[0] && upload.mutate(target.files[0])}
        />
      </label>
      {upload.isPending && <progress aria-label="Upload" value={progress} className="w-full accent-fore" />}
      {upload.isSuccess && (
        <p role="status" className="truncate font-bold text-success">
          Uploaded {upload.variables.name}
        </p>
      )}
      {upload.isError && (
        <ErrorPanel message={reasonOf(upload.error)} onRetry={() => upload.mutate(upload.variables)} />
      )}
    </div>
  );
}
