import { lazyNamed } from "../../lib/lazy.tsx";

export const LazyReportDialog = lazyNamed("ReportDialog", () => import("./ReportDialog.tsx"));
