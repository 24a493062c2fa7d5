import type { HelpTopic } from "./help.ts";

export const SHARING_HELP: HelpTopic[] = [
  {
    cues: "go live, start stream, live stream, broadcast, obs, rtmp, stream key",
    reply:
      "If you are 18 or older, press Go Live to broadcast from your camera, or copy the stream's address into OBS. After a drop you have 30 seconds to come back, and a stream can last 4 hours.",
    link: { label: "Live", path: "/live" },
  },
  {
    cues: "replay, stream replay, stream recording, delete replay",
    reply:
      "When a stream ends, its first 15 minutes become a replay on the same page. You can delete your own, unless it is a battle's entry.",
    link: { label: "Live", path: "/live" },
  },
  {
    cues: "ticket, stream ticket, premium stream",
    reply:
      "A premium stream needs a ticket, from $1 to $50, which also opens its replay. To sell tickets, sign the influencer agreement first.",
    link: { label: "Live", path: "/live" },
  },
  {
    cues: "story, post story, share story",
    reply:
      "A story is a photo, or a video of up to 60 seconds, that stays up for 24 hours. Press the plus on Your story on Home. Open your own story to see who viewed it.",
    link: { label: "Home", path: "/" },
  },
  {
    cues: "private, privacy, friends only, who see post, hide post",
    reply:
      "Each post is Public, Friends Only or Private, and its files and comments follow that choice. You can change it later by editing the post.",
    link: { label: "Your profile", path: "/profile" },
  },
  {
    cues: "edit post, delete post, remove post, save post, bookmark",
    reply:
      "Use a post's menu to edit or delete your own. You can change everything but its file. Posts that you save are for you alone.",
    link: { label: "Your profile", path: "/profile" },
  },
  {
    cues: "subtitles, captions, alt text, trim, cover image, thumbnail",
    reply:
      "Press Edit on a video to trim it, join clips, and add a sound or text. You can also pick its cover, add alt text, and type captions or add them in WebVTT or SRT.",
    link: { label: "Create", path: "/create" },
  },
  {
    cues: "upload, upload video, format, file size, long video, long clip, mp4, record",
    reply:
      "You can upload video, photos and audio of up to 200 MB, or record in the browser. A video can last 15 minutes, and a battle clip from 1 to 5, depending on its arena. An interrupted upload carries on by itself.",
    link: { label: "Create", path: "/create" },
  },
  {
    cues: "hashtag, tag, mention",
    reply:
      "A hashtag is one word in any script. Type it in your text, or add up to 30 under it. An @username links to that person and tells them.",
    link: { label: "Create", path: "/create" },
  },
  {
    cues: "comment, reply",
    reply:
      "Posts and battles have comments, with likes and one level of replies. You can remove your own, and any on your posts.",
    link: { label: "Home", path: "/" },
  },
  {
    cues: "feed, algorithm, recommend, why seeing, not interested, mood",
    reply:
      "Home has three feeds: For You, Following and Latest. For You weighs freshness, watch time, likes, who you follow and your mood. Why am I seeing this, on a post, gives its reasons.",
    link: { label: "Home", path: "/" },
  },
  {
    cues: "autoplay, data saver, swipe, shortcut, keyboard, mute video",
    reply:
      "Press a clip to open it full screen. Swipe or use the arrow keys to move, Space to pause and M to mute. Autoplay and Data saver are remembered by your browser.",
    link: { label: "Home", path: "/" },
  },
  {
    cues: "search, explore, find people, find someone, trending work",
    reply:
      "Explore searches posts, people and battles. Start with # for a hashtag or @ for a person. Trending topics are this week's hashtags, ranked by how many people used them.",
    link: { label: "Explore", path: "/explore" },
  },
  {
    cues: "music, song, track, spotify, soundcloud, add music",
    reply:
      "You can add a track to a post in Create, where Music Match suggests some for your words and mood. You can also paste a link to a song. Only audio that was uploaded here plays here.",
    link: { label: "Music", path: "/music" },
  },
  {
    cues: "bluetooth, headphones, speaker",
    reply:
      "Pair your headphones in your device's settings first. Then press Connect, beside the trending music on Home, and pick them as the output. Some browsers can't choose one.",
    link: { label: "Home", path: "/" },
  },
  {
    cues: "voice, microphone, speak, command",
    reply:
      "Press the microphone in the top bar and say where to go, such as go home, or ask a question. You can type the same commands. Your browser may send your speech to its maker.",
    link: { label: "Home", path: "/" },
  },
  {
    cues: "ai, assistant, idea, write caption, palette",
    reply:
      "The assistant drafts posts, captions, hashtags and ideas, and suggests music. In Create, Color Palette reads the colors of your photo or clip.",
    link: { label: "AI Assistant", path: "/ai-assistant" },
  },
  {
    cues: "post, share video, share photo, draft",
    reply:
      "Press Create, choose video, photo or audio, and write up to 280 characters. Your draft and upload survive a reload, and you can share while the file is still processing.",
    link: { label: "Create", path: "/create" },
  },
];
