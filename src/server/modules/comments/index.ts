import { personalData } from "./personal-data.ts";
import "./tables.ts";
import type { Module } from "../../platform/module.ts";
import type { Platform } from "../../platform/platform.ts";
import { verifyLikes } from "./likes.ts";
import { notifiable } from "./notifiable.ts";
import { reportableComment } from "./reportable.ts";
import { commentRoutes } from "./routes.ts";
import type { Subjects } from "./subjects.ts";

export { isPublicComment } from "./access.ts";
export type { SubjectRules } from "./subjects.ts";
export { commentCount } from "./views.ts";
export { removeCommentsOn, removeCommentsOnAll } from "./writing.ts";

export function commentsModule(platform: Platform, subjects: Subjects): Module {
  return {
    name: "comments",
    notifiable: notifiable(subjects),
    personalData: personalData(platform),
    routes: (api) => commentRoutes(api, platform, subjects),
    reportable: { comment: reportableComment(platform, subjects) },
    verify: verifyLikes,
  };
}
