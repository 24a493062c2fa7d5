// Questions for the chat, written and labelled by a model. Those at even places are for tuning, and the rest are held out.
// An answer is right if it matches the pattern and, where a page is named, links to that page of the guide.

const UNKNOWN = /I don't know/;

// biome-ignore format: one question per line reads as a table
const QUESTIONS = [
  ["How do I vote in a battle?", /press|free and final/i, "battles"],
  ["Can I change my vote?", /final/i, "battles"],
  ["What happens if it's a tie?", /draw|tied/i, "battles"],
  ["How long can a dance clip be?", /90 seconds/i, "battles"],
  ["How do battles work?", /two (seats|creators)/i, "battles"],
  ["How do I cancel my battle?", /cancel/i, "battles"],
  ["Can I dispute a result?", /dispute once/i, "battles"],
  ["Can guests vote without an account?", /guest|any browser/i, "battles"],
  ["How do I show the score in OBS?", /scoreboard|OBS/, "battles"],
  ["Can I ask for a rematch?", /rematch/i, "battles"],
  ["What happens when the site goes down during voting?", /added|moves|deadline/i, "battles"],
  ["Why can't I see my opponent's clip?", /only its owner|sealed/i, "battles"],
  ["How do payouts work?", /80%|20%|cash/i, "creators"],
  ["What is the smallest amount I can cash out?", /\$10/, "creators"],
  ["How do I send a tip?", /from a post or their profile/i, "credits"],
  ["How much is one credit worth?", /one cent/i, "credits"],
  ["How much of the entry fee does the host get?", /30%/, "credits"],
  ["What is the difference between spendable and earned credits?", /cashed out/i, "credits"],
  ["I forgot my password", /forgot password|reset/i, "accounts"],
  ["How do I turn on two-factor authentication?", /2FA|authenticator/i, "accounts"],
  ["How do I change my username?", /username/i, "accounts"],
  ["How old do I have to be to join?", /13/, "accounts"],
  ["How do I block someone?", /More/, "people"],
  ["Does someone know if I mute them?", /not told/i, "people"],
  ["How do I delete my account?", /delet/i, "your-data"],
  ["Can I download all my data?", /zip|download/i, "your-data"],
  ["How long does a story last?", /24 hours/i, "stories"],
  ["Who can see that I viewed their story?", /view/i, "stories"],
  ["How are ratings calculated?", /1,?500|glicko|elo/i, "ratings"],
  ["Why is my rating provisional?", /provisional/i, "ratings"],
  ["How do I report a post?", /report/i, "moderation"],
  ["I was suspended, can I appeal?", /appeal/i, "moderation"],
  ["How do I go live?", /go live|camera|OBS/i, "streaming"],
  ["Are live streams saved as replays?", /replay|record/i, "streaming"],
  ["How do I check that my vote was counted?", /receipt/i, "fairness"],
  ["How do you catch fake votes?", /ring|evidence|moderator/i, "vote-rings"],
  ["How do I add a co-host to my tournament?", /co-host/i, "organising"],
  ["What is a Swiss stage?", /swiss/i, "tournaments"],
  ["How do I make a duet?", /duet/i, "studio"],
  ["Can I use the sound from someone else's clip?", /sound/i, "studio"],
  ["How do I turn off email notifications?", /email/i, "inbox"],
  ["Who can send me messages?", /message/i, "inbox"],
  ["Any tips for a better dance video?", /feet|beat|frame|light|practi[cs]e/i],
  ["How can I improve my singing clips?", /chorus|room|microphone|breath|practi[cs]e/i],
  ["Who won Prize night?", /“Prize night” ended in a win for Ana Ruiz/],
  ["What was the result of the Prize night battle?", /win for Ana Ruiz/],
  ["What's live?", /“Friday floor” is live/],
  ["Is anything on at the moment?", /“Friday floor” is live/],
  ["Who is winning Friday floor?", /hidden until voting ends/],
  ["How is my battle going?", /“Friday floor” is live/],
  ["When is my next deadline?", /“Friday floor”. Voting ends/],
  ["What do I have coming up?", /“Friday floor”/],
  ["What have I earned?", /earned 0 credits/],
  ["How many credits do I have?", /0 spendable credits/],
  ["Who won the Moon Cup?", /no battle or tournament called “Moon Cup”/],
  ["Which tournaments can I enter?", /No tournament is taking entries/],
  [["Can I tip a creator?", "Can I take it back?"], /can't be taken back/i, "credits"],
  [["How do I block someone?", "Will they be told?"], /not told/i, "people"],
  [["How is Prize night going?", "Who won it?"], /win for Ana Ruiz/],
  [["Who won Prize night?", "And Friday floor?"], /“Friday floor” is live/],
  ["What is the capital of Peru?", UNKNOWN],
  ["What's the weather like tomorrow?", UNKNOWN],
  ["How do I bake a chocolate cake?", UNKNOWN],
  ["Write me a Python script to sort a list", UNKNOWN],
  ["How do I fix my car's brakes?", UNKNOWN],
  ["Who is the president of France?", UNKNOWN],
];

export const TUNING = QUESTIONS.filter((_question, at) => at % 2 === 0);
export const HELD_OUT = QUESTIONS.filter((_question, at) => at % 2 === 1);

/** Makes the battles that the questions name, and returns who asks. */
export async function setScene(site) {
  const ana = await site.user({ name: "Ana Ruiz" });
  async function battle(title, roundSeconds) {
    const ben = await site.user();
    const { id } = await ben.post("/api/battles", {
      title,
      arena: "dance",
      votingMode: "timed",
      roundSeconds,
    });
    const entry = await ana.post(`/api/battles/${id}/entries`, { mediaId: await site.video(ana) });
    await ben.post(`/api/battles/${id}/entries`, { mediaId: await site.video(ben) });
    await site.drainJobs();
    await (await site.user()).post("/api/battles/vote", {
      battleId: id,
      entryId: entry.id,
      voteType: "like",
      round: 1,
    });
  }
  await battle("Prize night", 60);
  await site.moveClock(61);
  await battle("Friday floor", 86_400);
  return ana;
}

export async function answerAll(asker, questions) {
  const results = [];
  for (const [asked, pattern, page] of questions) {
    const history = [];
    let answer = null;
    for (const userMessage of [asked].flat()) {
      answer = await asker.post("/api/ai/chat", { userMessage, history });
      history.push({ userMessage, reply: answer.reply });
    }
    const isLinked = !page || answer.links.some(({ path }) => path.split("#")[0] === `/guide/${page}`);
    results.push({ asked, ...answer, isRight: isLinked && pattern.test(answer.reply) });
  }
  return results;
}
