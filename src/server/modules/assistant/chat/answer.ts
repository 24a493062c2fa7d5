import type { ChatAnswer } from "../../../../contract/api/assistant.ts";
import type { Platform } from "../../../platform/platform.ts";
import type { Viewer } from "../../../platform/viewer.ts";
import { askModel, BUILT_IN } from "../model/ask.ts";
import { chatTask } from "../model/tasks.ts";
import { findHelp } from "./help.ts";
import { findLiveAnswer } from "./live-answers.ts";

const EXAMPLES = "Ask me what's live, how your battle is going, or how voting, payouts or posts work.";
const GREETING = /^(hi|hello|hey|help|what can you do|who are you)( there)?\W*$/i;
const THANKS = /^(thanks|thank you)\b/i;

function withoutHelp(question: string): string {
  if (GREETING.test(question)) return `Hello! ${EXAMPLES}`;
  if (THANKS.test(question)) return "You're welcome.";
  return `I don't know that one. ${EXAMPLES}`;
}

export async function answerChat(
  platform: Platform,
  viewer: Viewer | null,
  question: string,
): Promise<ChatAnswer> {
  // Figures are told exactly as they are, and never leave the site.
  const live = findLiveAnswer(question);
  if (live) return { ...(await live(platform, viewer)), ...BUILT_IN };

  const help = findHelp(platform.settings, question);
  const [topic] = help;
  const builtIn = { reply: topic?.reply ?? withoutHelp(question) };
  const answer = await askModel(platform, viewer, chatTask(question, help), builtIn);
  return { ...answer, links: topic ? [topic.link] : [] };
}
