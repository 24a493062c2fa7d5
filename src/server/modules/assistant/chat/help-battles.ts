import type { HelpTopic } from "./help.ts";

export const BATTLE_HELP: HelpTopic[] = [
  {
    cues: "api, api token, webhook, discord bot, script",
    reply:
      "A script can read and organise for you with an API token, which can never vote or spend. A tournament's organisers can also add webhooks, which tell Discord or their own server of each match and result.",
    link: { label: "API tokens", path: "/tokens" },
  },
  {
    cues: "change vote, undo vote, take back vote, vote twice, vote again",
    reply: "A vote is final. You get one in each round, and it can't be changed or bought.",
    link: { label: "Battles", path: "/battles" },
  },
  {
    cues: "hidden vote, hidden split, see vote, see score, voting mode, timed mode, rounds",
    reply:
      "Immediate battles show the split throughout. Timed battles hide it until the end, and battles in rounds hide each round until it ends, even from the host and entrants. The total and your own vote always show.",
    link: { label: "Battles", path: "/battles" },
  },
  {
    cues: "my votes, past votes, vote history, my picks, pick won, sided judges",
    reply:
      "My votes lists every pick with its result and receipt, and how often you sided with the judges. Voting also follows the battle, so its result comes to your inbox. The bell beside a vote stops that.",
    link: { label: "My votes", path: "/votes" },
  },
  {
    cues: "receipt, recount, ballot, rigged, fair, cheat, check result, vote counted, verify vote",
    reply:
      "Every vote gets a receipt. When a voting window ends, the site publishes a signed list of ballots. Press Check this result on the battle to recount it in your browser and find your vote.",
    link: { label: "Battles", path: "/battles" },
  },
  {
    cues: "vote, vote battle",
    reply:
      "Open a live battle and press the name of the creator that you back: Heart is the left side, and Fire the right. You get one free, final vote each round. You need an account unless the host admits guests, and can't vote in a battle that you host or compete in.",
    link: { label: "Judge battles", path: "/judge" },
  },
  {
    cues: "hear both, hear entry, hear clip, battle sound, swipe battle, battle feed",
    reply:
      "Press Hear both on a battle, and each entry plays in turn with its sound. On a phone, swipe sideways between them. Judge battles is a feed of those that still wait for your vote: swipe up for the next.",
    link: { label: "Judge battles", path: "/judge" },
  },
  {
    cues: "tie, tied, draw battle, winner decided, winner chosen, win battle, who wins",
    reply:
      "Most rounds won wins, and a tied round goes to nobody. If rounds are level, total votes decide. If those are level too it's a draw, and the two split the prizes.",
    link: { label: "Battles", path: "/battles" },
  },
  {
    cues: "start battle, create battle, host battle, make battle, new battle, invite battle, challenge friend, challenge someone",
    reply:
      "Choose Start a battle, pick an arena and a voting mode, then invite a rival or leave the seats open. It goes live once both clips are ready, or at the time that you set.",
    link: { label: "Start a battle", path: "/battles/new" },
  },
  {
    cues: "join battle, enter battle, compete, entry, seat, replace clip, sealed",
    reply:
      "Open a battle that is Starting Soon and upload a clip to take a free seat. Only you can see your clip, and you can replace it, until the battle goes live.",
    link: { label: "Battles", path: "/battles" },
  },
  {
    cues: "withdraw battle, leave battle, quit battle, cancel battle, forfeit, walkover",
    reply:
      "You can withdraw from an open battle with a full refund. Once it is scheduled or live, leaving is a forfeit and your opponent wins. A host can cancel until it goes live, and every credit goes back.",
    link: { label: "Battles", path: "/battles" },
  },
  {
    cues: "dispute, appeal, final judging, review result, provisional result",
    reply:
      "With credits at stake a result is provisional for up to 24 hours. Either entrant can accept it or dispute it on the battle's page. A dispute holds the payout for a moderator to decide.",
    link: { label: "Battles", path: "/battles" },
  },
  {
    cues: "result on hold, held result, vote ring, fake votes, rigged, voided votes",
    reply:
      "When votes that may not come from separate people would decide a result, it is held for up to 7 days while a moderator checks them. They may void those votes, with a public reason. That is no mark against an entrant.",
    link: { label: "Battles", path: "/battles" },
  },
  {
    cues: "judge, panel, jury",
    reply:
      "A host can name three, five or seven judges. Their picks decide the battle, and the crowd's vote counts only if they are level.",
    link: { label: "Start a battle", path: "/battles/new" },
  },
  {
    cues: "rematch",
    reply:
      "After a result, the host or either entrant can ask for a rematch on the battle's page. It has the same terms, with nothing at stake.",
    link: { label: "Battles", path: "/battles" },
  },
  {
    cues: "scoreboard, projector, obs, overlay, big screen",
    reply:
      "Every battle has a scoreboard for streams and a big screen for projectors. Add /scoreboard or /screen to the battle's address, or to a tournament's to follow its matches on stage.",
    link: { label: "Battles", path: "/battles" },
  },
  {
    cues: "challenge, challenge work, join challenge, enter challenge",
    reply:
      "A challenge is a theme set by the site. Join with a clip, and you are paired with another creator for a battle. Some carry a prize for their first battles.",
    link: { label: "Arena", path: "/arena" },
  },
  {
    cues: "predict, prediction, predict bracket, predict tournament, bracket points",
    reply:
      "Before a tournament starts, choose Predict the bracket and tap each winner. You get points as your picks go further, never credits. Others see your picks once it starts.",
    link: { label: "Tournaments", path: "/tournaments" },
  },
  {
    cues: "qualifier, wildcard, judge qualifier, score qualifier, desk, criteria, conflict of interest",
    reply:
      "In a qualifier, entering is sending a clip, and the best go through. Its judges choose Start judging on the tournament's page, and can change a score until it closes. Then the ranking is public, and each entrant sees their scores and feedback there.",
    link: { label: "Tournaments", path: "/tournaments" },
  },
  {
    cues: "follow tournament, calendar, ics, tournament calendar",
    reply:
      "On a tournament's page, Follow tournament tells you of its start, each round and the champion. Add to calendar puts its rounds in your calendar, and a subscription keeps up when they move.",
    link: { label: "Tournaments", path: "/tournaments" },
  },
  {
    cues: "tournament, bracket, knockout, roster, seed, create tournament, join tournament",
    reply:
      "A tournament is up to four stages, such as a knockout, groups or Swiss, and each match is a battle. The host picks a preset, invites people or shares a link, and starts it. Each stage then leads to the next by itself. If nobody votes in a match, the host has 48 hours to reopen it.",
    link: { label: "Tournaments", path: "/tournaments" },
  },
  {
    cues: "championship, league, swiss, round robin, double elimination, tie-break",
    reply:
      "A qualifier ranks up to 2,000 clips, by judges or the crowd, and the best go through. In groups and Swiss a win gives 3 points and a draw 1, and the table says how each tie was broken. In double elimination it takes two losses to go out.",
    link: { label: "Host a tournament", path: "/tournaments/new" },
  },
  {
    cues: "rating, rank, leaderboard, elo, crown, champion, find opponent",
    reply:
      "Your rating starts at 1500 and moves with each battle, overall and in that arena. Beating a stronger rival moves it more, and it settles after six battles or more. Find an opponent offers creators near your level.",
    link: { label: "Leaderboard", path: "/leaderboard" },
  },
  {
    cues: "duet, answer clip, original sound, use sound",
    reply:
      "Battle this, under a public clip, sends its author your answer, and it becomes a battle if they take it up. Duet records you beside the clip. You choose on each post who may answer it, and whether its sound may be used.",
    link: { label: "Explore", path: "/explore" },
  },
  {
    cues: "arena, category, lobby",
    reply:
      "Each arena is one kind of battle, such as dance, singing, gaming or baking. It has its own lobby, clip length and ratings.",
    link: { label: "Arena", path: "/arena" },
  },
  {
    cues: "battle work, what battle, explain battle, what versus, app work, site work",
    reply:
      "This is a short-video network built on battles. Two creators each upload a clip, everyone else votes, and the winner takes a crown and any prize.",
    link: { label: "Battles", path: "/battles" },
  },
];
