import { useMutation } from "@tanstack/react-query";
import { useEffect, useEffectEvent, useState } from "react";
import type { EditList } from "../../../../contract/api/studio.ts";
import { t } from "../../../../contract/words.ts";
import { ApiError, isNotFound } from "../../../lib/api.ts";
import { editListOf, partAtFault, type Tool } from "../draft/edit-list.ts";
import type { Project } from "../draft/project.ts";
import { finish } from "./finish.ts";

interface FinishOptions {
  project: Project;
  isTooLong: boolean;
  /** Shows the part that stands in the way. */
  onFault(tool: Tool, id?: string): void;
  onDone(): void;
}

/** Done can be pressed at any time. It waits for the takes to arrive, and editing can go on meanwhile. */
export function useFinish({ project, isTooLong, onFault, onDone }: FinishOptions) {
  const draft = project.use();
  const files = project.files.states.use();
  const [isWaiting, setWaiting] = useState(false);
  const partOf = (error: unknown) =>
    error instanceof ApiError ? partAtFault(draft, error.field) : undefined;

  const making = useMutation({
    async mutationFn(list: EditList) {
      try {
        await finish(project, list);
        onDone();
      } catch (error) {
        if (!isNotFound(error) || !(await project.files.resendMissing())) throw error;
        setWaiting(true);
      }
    },
    onError(error) {
      const part = partOf(error);
      if (part) onFault(part.tool, part.id);
    },
  });

  const list = editListOf(draft);
  const failed = draft.sources.find(({ id }) => files[id]?.fault);
  const canProceed = isWaiting && Boolean(list || failed || isTooLong);
  const proceed = useEffectEvent(() => {
    setWaiting(false);
    if (failed) onFault(failed.id === draft.sound?.sourceId ? "sound" : "clips", failed.id);
    else if (isTooLong) onFault("clips");
    else if (list) making.mutate(list);
  });
  useEffect(() => {
    if (canProceed) proceed();
  }, [canProceed]);

  const sent = draft.sources.reduce((sum, { id }) => sum + (files[id]?.share ?? 0), 0) / draft.sources.length;
  const isOffline = Object.values(files).some((file) => file.isWaiting);
  const progress =
    sent < 1 ? t("Uploading: {percent}%", { percent: Math.floor(sent * 100) }) : t("Processing");
  return {
    start(): void {
      making.reset();
      setWaiting(true);
    },
    isBusy: isWaiting || making.isPending,
    isMaking: making.isPending,
    status: isOffline ? t("Connection lost. It carries on when you're back.") : isWaiting && progress,
    error: making.error,
    faultyTool: partOf(making.error)?.tool,
  };
}
