export { LazyReportDialog, LazySuspensionNotice } from "./lazy.ts";
export { type ReportTarget, reportRequest } from "./report-request.ts";
export { ReportButton, ReportMenuItem, startReport } from "./reporting.tsx";
export { moderationFeature } from "./routes.ts";
export { DisciplineButtons } from "./staff/DisciplineButtons.tsx";
