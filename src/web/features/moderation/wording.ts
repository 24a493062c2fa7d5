import type { ReportKind } from "../../../contract/moderation.ts";
import { t } from "../../../contract/words.ts";

export const KIND_TEXTS: Record<ReportKind, { report: string; removed: string; yours: string }> = {
  post: { report: t("Report this post"), removed: t("Removed post"), yours: t("Your post") },
  comment: { report: t("Report this comment"), removed: t("Removed comment"), yours: t("Your comment") },
  story: { report: t("Report this story"), removed: t("Removed story"), yours: t("Your story") },
  message: { report: t("Report this message"), removed: t("Removed message"), yours: t("Your message") },
  user: { report: t("Report this profile"), removed: t("Removed profile"), yours: t("Your profile") },
  battle: { report: t("Report this battle"), removed: t("Removed battle"), yours: t("Your battle") },
  series: {
    report: t("Report this event or season"),
    removed: t("Removed event or season"),
    yours: t("Your event or season"),
  },
  verdict: {
    report: t("Report this verdict"),
    removed: t("Removed verdict"),
    yours: t("Your verdict"),
  },
  entry: {
    report: t("Report this battle entry"),
    removed: t("Removed battle entry"),
    yours: t("Your battle entry"),
  },
  tournament: {
    report: t("Report this tournament"),
    removed: t("Removed tournament"),
    yours: t("Your tournament"),
  },
  qualifier_feedback: {
    report: t("Report this feedback"),
    removed: t("Removed feedback"),
    yours: t("Your feedback"),
  },
  qualifier_entry: {
    report: t("Report this entry"),
    removed: t("Removed tournament entry"),
    yours: t("Your tournament entry"),
  },
  stream: { report: t("Report this stream"), removed: t("Removed stream"), yours: t("Your stream") },
  chat: {
    report: t("Report this chat message"),
    removed: t("Removed chat message"),
    yours: t("Your chat message"),
  },
  track: { report: t("Report this track"), removed: t("Removed track"), yours: t("Your track") },
  ad: { report: t("Report this ad"), removed: t("Removed ad"), yours: t("Your ad") },
};
