import { ErrorPanel } from "../../../ui/States.tsx";
import type { Project } from "../draft/project.ts";

/** Why one of a draft's sources didn't reach the site, if it didn't. */
export function FileFault({ project, id }: { project: Project; id: string }) {
  const fault = project.files.states.use()[id]?.fault;
  const name = project.use().sources.find((source) => source.id === id)?.name;
  if (!fault) return null;
  const retry = fault.error ? () => project.files.carryOn(id) : undefined;
  return <ErrorPanel message={`${name}: ${fault.reason}`} error={fault.error} onRetry={retry} />;
}
