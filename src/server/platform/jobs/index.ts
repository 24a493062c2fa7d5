export { defineEvent, defineJob, type JobContext, type JobHandler, scheduledJob } from "./job.ts";
