import type { Chat, ChatAnswer } from "../../../../contract/api/assistant.ts";
import { t } from "../../../../contract/words.ts";
import type { Passage } from "../guide/passages.ts";
import { termsOf } from "../guide/terms.ts";
import { type Asking, askModel, BUILT_IN } from "../model/ask.ts";
import { adviceTask, guideTask, rewordingTask } from "../model/chat-tasks.ts";
import type { Turn } from "../model/provider.ts";
import { adviceOn } from "../suggestions/built-in.ts";
import { type Intent, intentOf, pointsBack } from "./intent.ts";
import { LOOKUPS, lookUpContest, type Said } from "./lookups.ts";

const examples = () =>
  t("Ask me what's live, how your battle is going, or how voting, payouts or posts work.");
const builtIn = (said: Said): ChatAnswer => ({ ...said, ...BUILT_IN });
const toGuide = () => [{ label: t("Guide"), path: "/guide" }];

async function findPassages(question: string, earlier?: string): Promise<Passage[]> {
  const { searchGuide } = await import("../guide/search.ts");
  const inContext = earlier && pointsBack(question) ? searchGuide(question, searchGuide(earlier)) : [];
  return inContext.length > 0 ? inContext : searchGuide(question);
}

/** A passage is written to be read under its heading. Unless that says what was asked, the match is only a guess. */
function quote({ page, heading, text }: Passage, question: string): string {
  const passage = heading.endsWith("?") ? `${heading} ${text}` : `${heading}: ${text}`;
  const named = termsOf(`${page}. ${heading}`);
  return termsOf(question).every((term) => named.includes(term))
    ? passage
    : t("This is the nearest that I found in the guide. {passage}", { passage });
}

async function answerFromGuide(asking: Asking, question: string, history: Turn[]): Promise<ChatAnswer> {
  const unknown = { reply: `${t("I don't know that one.")} ${examples()}`, links: toGuide() };
  let passages = await findPassages(question, history.at(-1)?.userMessage);
  if (passages.length === 0) {
    // The guide has its own words for things, and the question may be in another language.
    const { reworded, fallback } = await askModel(
      { ...asking, onPartial: undefined },
      rewordingTask(question, history),
      { reworded: "" },
    );
    passages = await findPassages(reworded);
    if (passages.length === 0) return { ...unknown, ...BUILT_IN, fallback };
  }
  const [reply = ""] = passages.map((passage) => quote(passage, question));
  const answer = await askModel(asking, guideTask(question, history, passages), { reply });
  const links = passages.map(({ page, heading, path }) => ({
    label: page === heading ? page : `${page}: ${heading}`,
    path,
  }));
  return {
    ...answer,
    links: links.filter(({ path }, at) => links.findIndex((link) => link.path === path) === at).slice(0, 2),
  };
}

/** A reply that was looked up holds other people's titles and names, so no model is shown it. */
function recall(history: Chat["history"]): { turns: Turn[]; last?: Intent } {
  let last: Intent | undefined;
  const turns = history.filter(({ userMessage }) => {
    last = intentOf(userMessage, last);
    return last.kind === "guide" || last.kind === "advice";
  });
  return { turns, last };
}

export async function answerChat(
  asking: Asking,
  { userMessage: question, history }: Chat,
  known?: Intent,
): Promise<ChatAnswer> {
  const { platform, viewer } = asking;
  const { turns, last } = recall(history);
  const intent = known ?? intentOf(question, last);
  switch (intent.kind) {
    case "greeting":
      return builtIn({ reply: `${t("Hello!")} ${examples()}`, links: toGuide() });
    case "thanks":
      return builtIn({ reply: t("You're welcome."), links: [] });
    case "lookup":
      if (!intent.isSure && (await findPassages(question)).length > 0)
        return answerFromGuide(asking, question, turns);
      return builtIn(await LOOKUPS[intent.name](platform, viewer));
    case "advice":
      return {
        ...(await askModel(asking, adviceTask(question, turns), { reply: adviceOn(question) })),
        links: [],
      };
    case "contest": {
      const found = await lookUpContest(platform, viewer, intent.title);
      if (found) return builtIn(found);
      if (!intent.isSure) return answerFromGuide(asking, question, turns);
      const reply = t("I found no battle or tournament called “{title}”.", { title: intent.title });
      return builtIn({ reply, links: [{ label: t("Battles"), path: "/battles" }] });
    }
    case "guide":
      return answerFromGuide(asking, question, turns);
  }
}
