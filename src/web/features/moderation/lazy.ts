import { lazyNamed } from "../../lib/lazy.tsx";

export const LazyReportDialog = lazyNamed("ReportDialog", () => import("./ReportDialog.tsx"));
export const LazySuspensionNotice = lazyNamed("SuspensionNotice", () => import("./SuspensionNotice.tsx"));
