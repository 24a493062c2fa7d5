// Apart from the Report controls, so that the shell doesn't load their menu.
import type { ReportKind } from "../../../contract/moderation.ts";
import { createStore } from "../../lib/store.ts";

export interface ReportTarget {
  kind: ReportKind;
  id: number;
}

export const reportRequest = createStore<ReportTarget | null>(null);
