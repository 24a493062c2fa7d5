// Captions, posts and ideas from written lines.
import { ASSISTANT_LIMITS } from "../../../../contract/assistant.ts";
import { MOODS, type Mood } from "../../../../contract/moods.ts";
import { POST_LIMITS } from "../../../../contract/posts.ts";
import { excerpt, fitsLength } from "../../../../contract/text.ts";
import { msg, t, word } from "../../../../contract/words.ts";
import { findCraft } from "./crafts.ts";
import { subjectOf } from "./subject.ts";
import { isOtherLanguage, isSolemn } from "./tone.ts";
import { VOICES } from "./voices.ts";

interface Brief {
  prompt: string;
  mood?: Mood | null;
}

const VERSIONS = 4;

const INVITATIONS = [
  msg("What should I try next?"),
  msg("Score it out of ten."),
  msg("Think you can top it? Battle me."),
  msg("Show me your version."),
  msg("Want to see how it came together?"),
  msg("Send this to someone who'd get it."),
];

const WORDLESS_LINES = ["✨", "🎬", "👀", "🤍"];
const SOLEMN_LINES = [msg("Thank you for being here."), msg("Some things are hard to put into words.")];

function shuffled<Item>(items: readonly Item[]): Item[] {
  return items
    .map((item) => ({ item, place: Math.random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);
}

const voicesFor = (mood: Brief["mood"]) => (mood ? [mood] : MOODS).map((name) => VOICES[name]);

/** The author's words come first, and a line is added only where it fits. */
function compose(subject: string, lines: (string | undefined)[]): string {
  const needsStop = /[\p{sc=Latin}\p{N}]$/u.test(subject) && !/[#@/]\S+$/.test(subject);
  const sentence = needsStop ? `${subject}.` : subject;
  let text = fitsLength(sentence, POST_LIMITS.textLength)
    ? sentence
    : excerpt(subject, POST_LIMITS.textLength);
  for (const line of lines) {
    if (line && fitsLength(`${text} ${line}`, POST_LIMITS.textLength)) text += ` ${line}`;
  }
  return text;
}

function eachAfter(subject: string, endings: string[]): string[] {
  return [...new Set(endings.map((ending) => compose(subject, [ending])))];
}

/** Several wordings. Each adds a line on the craft and one in the mood, and a post also ends by asking something. */
export function writeVersions(type: "caption" | "content", { prompt, mood }: Brief): string[] {
  const subject = subjectOf(prompt);
  if (isOtherLanguage(subject)) return eachAfter(subject, WORDLESS_LINES);
  if (isSolemn(subject)) return eachAfter(subject, ["🤍", ...SOLEMN_LINES.map(word)]);

  const craftLines = shuffled(findCraft(subject)?.lines ?? []).map(word);
  const moodLines = shuffled(voicesFor(mood).flatMap(({ lines }) => lines)).map(word);
  const invitations = shuffled(INVITATIONS).map(word);

  const versions = moodLines.slice(0, VERSIONS).map((moodLine, index) => {
    const lines = [craftLines[index], moodLine];
    return compose(subject, type === "content" ? [...lines, invitations[index]] : lines);
  });
  return [...new Set(versions)];
}

/** Ideas for the prompt's craft lead, then the mood's, and last an open challenge. */
export function writeIdeas({ prompt, mood }: Brief, challengeTitles: string[]): string[] {
  const forCraft = shuffled(findCraft(prompt)?.ideas ?? []).slice(0, 2);
  const forMood = shuffled(voicesFor(mood).flatMap(({ ideas }) => ideas));
  const forChallenge = shuffled(challengeTitles)
    .slice(0, 1)
    .map((title) => t("My take on the open challenge “{title}”. Who's up against me?", { title }));
  return [
    ...[...forCraft, ...forMood].slice(0, ASSISTANT_LIMITS.ideas - forChallenge.length).map(word),
    ...forChallenge,
  ];
}
