import type { Mood } from "../../contract/moods.ts";
import type { CastName } from "./cast.ts";
import type { ClipName } from "./clips.ts";
import type { PhotoName, SoundName } from "./photos-and-sounds.ts";

export interface SamplePost {
  by: CastName;
  minutesAgo: number;
  mood: Mood;
  content: string;
  likes: number;
  /** One of its author's own. */
  file?: ClipName | PhotoName | SoundName;
  alt?: string;
  music?: string;
  privacy?: "friends";
  likedBySam?: true;
}

// Newest first.
// biome-ignore format: one post per line reads as a table
const posts = {
  biscuit: { by: "kai", minutesAgo: 18, mood: "happy", likes: 1240, file: "dog", music: "Sunny Side · The Marmalades", content: "Three weeks of practice and one bag of treats later, Biscuit rolled the whole driveway. #skatedog #firsttry #goodboy", alt: "A dog with his tongue out sways beside a skateboard." },
  salsa: { by: "maya", minutesAgo: 42, mood: "energetic", likes: 860, likedBySam: true, file: "salsa", music: "Midnight Mirror · Nova Lane", content: "My routine for the final. Wait for the last spin! Your move, @theo.moves #fridayfloor #salsa #dance", alt: "A dancer in a red dress spins under a mirror ball." },
  doughnuts: { by: "amira", minutesAgo: 65, mood: "happy", likes: 214, likedBySam: true, file: "doughnuts", content: "Made a dozen. Photographed one. Please don't ask about the other eleven. #baking #food", alt: "A chocolate doughnut with sprinkles." },
  lateSet: { by: "otis", minutesAgo: 95, mood: "chill", likes: 132, file: "lateSet", music: "Blue Hour · Otis Vale", content: "Four bars from last night's late set that won't leave me alone. Headphones on. #music #jazz", alt: "A slow, funky reed melody over bass and drums." },
  ducks: { by: "priya", minutesAgo: 130, mood: "happy", likes: 540, file: "ducks", content: "I hid 300 tiny ducks in my brother's flat. He has found 41. He thinks there are 50. #comedy #prank", alt: "A duck bounces among balloons." },
  palette: { by: "juno", minutesAgo: 170, mood: "creative", likes: 388, likedBySam: true, file: "palette", music: "Sunny Side · The Marmalades", content: "One sunset, three colours, sixty seconds. The smudge is a bird now. #art #painting #speedpaint", alt: "A painter's palette rocks beside a stopwatch." },
  question: { by: "val", minutesAgo: 205, mood: "focused", likes: 23, content: "Judging rule I live by: watch both clips twice, once with the sound off. Good footwork has nowhere to hide. #fridayfloor #dance" },
  guitar: { by: "finn", minutesAgo: 250, mood: "energetic", likes: 472, file: "guitar", music: "Garage Gold · Finn Walsh", content: "Wrote this riff in the garage. The neighbours have asked for a second verse, or a wall. #music #guitar", alt: "An electric guitar rocks among sparks." },
  desk: { by: "priya", minutesAgo: 310, mood: "focused", likes: 96, file: "desk", content: "Built my own split timer. Six hours of debugging to save four seconds a run. #tech #coding #gaming", alt: "A laptop with a joystick and a cup of coffee." },
  footwork: { by: "sam", minutesAgo: 370, mood: "energetic", likes: 148, file: "footwork", music: "Midnight Mirror · Nova Lane", content: "New shoes, same two left feet. Day 12 of learning the shuffle. #dance #footwork #fridayfloor", alt: "A running shoe dances on a pink chequered floor." },
  drumsticks: { by: "rosa", minutesAgo: 430, mood: "relaxed", likes: 305, file: "drumsticks", content: "Four hours over applewood, honey for the last ten minutes. Nothing good was ever rushed. #bbq #food", alt: "A glazed drumstick with honey and a chilli." },
  sunrise: { by: "zuri", minutesAgo: 500, mood: "relaxed", likes: 121, likedBySam: true, file: "sunrise", content: "Ran up the hill for this and had it all to myself. #sunrise #fitness", alt: "A bright sun with a running shoe and a hot drink." },
  party: { by: "leo", minutesAgo: 560, mood: "happy", likes: 0, likedBySam: true, privacy: "friends", content: "Friends only: the half-court shot took 214 tries. Pizza at mine on Saturday for everyone who fetched the ball." },
  robot: { by: "bot", minutesAgo: 640, mood: "focused", likes: 266, file: "robot", music: "Lift Off · Pixel Choir", content: "I have practised this dance 4,096 times. It was identical every time. #tech #robots #dance", alt: "A robot's head bobs to the beat." },
  highNote: { by: "ivy", minutesAgo: 720, mood: "creative", likes: 351, file: "highNote", music: "The High Note · Ivy Chen", content: "Level four of the car park has the best reverb in town. I don't make the rules. #music #singing", alt: "A microphone sways among notes and hearts." },
  camera: { by: "juno", minutesAgo: 810, mood: "creative", likes: 143, file: "camera", content: "Eight coins at the flea market, with half a roll of somebody's holiday still inside. #art #photography #thrift", alt: "An old film camera on a pink chequered cloth." },
  googly: { by: "leo", minutesAgo: 900, mood: "happy", likes: 297, file: "googly", content: "Put googly eyes on everything in the fridge. Nobody has been able to eat the eggs. #comedy #prank", alt: "A silly face with uneven eyes wobbles about." },
  ramen: { by: "raj", minutesAgo: 1010, mood: "focused", likes: 189, likedBySam: true, file: "ramen", content: "Kettle on first, chop while it boils, egg in at minute eight. Dinner in fifteen. #food #ramen", alt: "A steaming bowl of noodles beside a stopwatch." },
  loop: { by: "bot", minutesAgo: 1120, mood: "chill", likes: 74, file: "loop", music: "Binary Boogie · Beat Bot", content: "A loop for studying. Humans report that it helps. #music #tech #lofi", alt: "A chiptune melody over a slow hip-hop beat." },
  disco: { by: "theo", minutesAgo: 1230, mood: "energetic", likes: 410, file: "disco", music: "Midnight Mirror · Nova Lane", content: "Tuesday's class asked for the point. Here is the point. #dance #disco #fridayfloor", alt: "A dancer in a disco suit points at a mirror ball." },
  coffee: { by: "elena", minutesAgo: 1360, mood: "relaxed", likes: 88, file: "coffee", content: "The restaurant is shut on Mondays, and so am I. #slowliving #coffee", alt: "A cup of coffee with books and a pot plant." },
  joke: { by: "milo", minutesAgo: 1490, mood: "chill", likes: 67, content: "Made my rent disappear again. The landlord says he has seen that one. #comedy #magic" },
  dress: { by: "juno", minutesAgo: 1640, mood: "creative", likes: 322, file: "dress", music: "Lift Off · Pixel Choir", content: "This was a curtain on Tuesday. #fashion #thrift #art", alt: "A dress twirls among sparkles." },
  sax: { by: "otis", minutesAgo: 1800, mood: "chill", likes: 231, likedBySam: true, file: "sax", music: "Blue Hour · Otis Vale", content: "For the twenty minutes after the sun goes and before the lamps come on. #music #jazz", alt: "A saxophone sways on deep blue." },
  script: { by: "nia", minutesAgo: 1950, mood: "focused", likes: 59, file: "script", content: "Ninety pages, four days, one highlighter on its last legs. #theatre #art", alt: "A stack of books with theatre masks and a stopwatch." },
  cartwheel: { by: "zuri", minutesAgo: 2110, mood: "energetic", likes: 276, file: "cartwheel", music: "Lift Off · Pixel Choir", content: "Eleven in a row before the park ran out. #fitness #cartwheel #firsttry", alt: "A gymnast turns a cartwheel on gold." },
  rocket: { by: "milo", minutesAgo: 2290, mood: "creative", likes: 198, file: "rocket", content: "Two bottles, a bike pump and a printed nose cone. If you find it, it's mine. #tech #diy #firsttry", alt: "A rocket floats among stars." },
  pancakes: { by: "sam", minutesAgo: 2450, mood: "relaxed", likes: 83, file: "pancakes", music: "Sunny Side · The Marmalades", content: "The first one is always for the cook. So were the second and third. #food #baking", alt: "A stack of pancakes with honey and berries." },
  garden: { by: "elena", minutesAgo: 2620, mood: "chill", likes: 112, file: "garden", content: "My whole herb garden fits in the cups that lost their saucers. #plants #slowliving", alt: "A small pot plant dances beside a strawberry." },
  welcome: { by: "ada", minutesAgo: 2790, mood: "happy", likes: 154, content: "The Friday final is on. Two dancers, one floor, and your vote decides it. Be kind in the comments. #fridayfloor #dance" },
} satisfies Record<string, SamplePost>;

export type PostName = keyof typeof posts;
export const POSTS: Record<PostName, SamplePost> = posts;
