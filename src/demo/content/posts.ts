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
  /** The track that it uses or, for an audio post, is. */
  music?: SoundName;
  privacy?: "friends";
  likedBySam?: true;
}

// Newest first.
// biome-ignore format: one post per line reads as a table
const posts = {
  biscuit: { by: "kai", minutesAgo: 18, mood: "happy", likes: 1240, file: "dog", music: "sunnySide", content: "Three weeks of practice and one bag of treats later, Biscuit rolled the whole driveway. #skatedog #firsttry #goodboy", alt: "A dog with his tongue out sways beside a skateboard." },
  salsa: { by: "maya", minutesAgo: 42, mood: "energetic", likes: 860, likedBySam: true, file: "salsa", music: "mirror", content: "My routine for the final. Wait for the last spin! Your move, @theo.moves #fridayfloor #salsa #dance", alt: "A dancer in a red dress spins under a mirror ball." },
  doughnuts: { by: "amira", minutesAgo: 65, mood: "happy", likes: 214, likedBySam: true, file: "doughnuts", music: "miseEnPlace", content: "Made a dozen. Photographed one. Please don't ask about the other eleven. #baking #food", alt: "A chocolate doughnut with sprinkles." },
  lateSet: { by: "otis", minutesAgo: 95, mood: "chill", likes: 132, file: "lateSet", music: "lateSet", content: "Eight bars from last night's late set that won't leave me alone. Headphones on. #music #jazz", alt: "A slow, funky reed melody over bass and drums." },
  ducks: { by: "priya", minutesAgo: 130, mood: "happy", likes: 540, file: "ducks", content: "I hid 300 tiny ducks in my brother's flat. He has found 41. He thinks there are 50. #comedy #prank", alt: "A duck bounces among balloons." },
  palette: { by: "juno", minutesAgo: 170, mood: "creative", likes: 388, likedBySam: true, file: "palette", music: "sunnySide", content: "One sunset, three colours, sixty seconds. The smudge is a bird now. #art #painting #speedpaint", alt: "A painter's palette rocks beside a stopwatch." },
  question: { by: "val", minutesAgo: 205, mood: "focused", likes: 23, content: "Judging rule I live by: watch both clips twice, once with the sound off. Good footwork has nowhere to hide. #fridayfloor #dance" },
  guitar: { by: "finn", minutesAgo: 250, mood: "energetic", likes: 472, file: "guitar", music: "garageGold", content: "Wrote this riff in the garage. The neighbours have asked for a second verse, or a wall. #music #guitar", alt: "An electric guitar rocks among sparks." },
  desk: { by: "priya", minutesAgo: 310, mood: "focused", likes: 96, file: "desk", content: "Built my own split timer. Six hours of debugging to save four seconds a run. #tech #coding #gaming", alt: "A laptop with a joystick and a cup of coffee." },
  footwork: { by: "sam", minutesAgo: 370, mood: "energetic", likes: 148, file: "footwork", music: "mirror", content: "New shoes, same two left feet. Day 12 of learning the shuffle. #dance #footwork #fridayfloor", alt: "A running shoe dances on a pink chequered floor." },
  drumsticks: { by: "rosa", minutesAgo: 430, mood: "relaxed", likes: 305, file: "drumsticks", content: "Four hours over applewood, honey for the last ten minutes. Nothing good was ever rushed. #bbq #food", alt: "A glazed drumstick with honey and a chilli." },
  sunrise: { by: "zuri", minutesAgo: 500, mood: "relaxed", likes: 121, likedBySam: true, file: "sunrise", content: "Ran up the hill for this and had it all to myself. #sunrise #fitness", alt: "A bright sun with a running shoe and a hot drink." },
  party: { by: "leo", minutesAgo: 560, mood: "happy", likes: 0, likedBySam: true, privacy: "friends", content: "Friends only: the half-court shot took 214 tries. Pizza at mine on Saturday for everyone who fetched the ball." },
  robot: { by: "bot", minutesAgo: 640, mood: "focused", likes: 266, file: "robot", music: "loop", content: "I have practised this dance 4,096 times. It was identical every time. #tech #robots #dance", alt: "A robot's head bobs to the beat." },
  highNote: { by: "ivy", minutesAgo: 720, mood: "creative", likes: 351, file: "highNote", music: "carPark", content: "Level four of the car park has the best reverb in town. I don't make the rules. #music #singing", alt: "A microphone sways among notes and hearts." },
  camera: { by: "juno", minutesAgo: 810, mood: "creative", likes: 143, file: "camera", music: "sleightOfHand", content: "Eight coins at the flea market, with half a roll of somebody's holiday still inside. #art #photography #thrift", alt: "An old film camera on a pink chequered cloth." },
  googly: { by: "leo", minutesAgo: 900, mood: "happy", likes: 297, file: "googly", content: "Put googly eyes on everything in the fridge. Nobody has been able to eat the eggs. #comedy #prank", alt: "A silly face with uneven eyes wobbles about." },
  ramen: { by: "raj", minutesAgo: 1010, mood: "focused", likes: 189, likedBySam: true, file: "ramen", content: "Kettle on first, chop while it boils, egg in at minute eight. Dinner in fifteen. #food #ramen", alt: "A steaming bowl of noodles beside a stopwatch." },
  loop: { by: "bot", minutesAgo: 1120, mood: "chill", likes: 74, file: "loop", music: "loop", content: "A loop for studying. Humans report that it helps. #music #tech #lofi", alt: "A chiptune melody over a slow hip-hop beat." },
  disco: { by: "theo", minutesAgo: 1230, mood: "energetic", likes: 410, file: "disco", music: "mirror", content: "Tuesday's class asked for the point. Here is the point. #dance #disco #fridayfloor", alt: "A dancer in a disco suit points at a mirror ball." },
  coffee: { by: "elena", minutesAgo: 1360, mood: "relaxed", likes: 88, file: "coffee", music: "slowSteam", content: "The restaurant is shut on Mondays, and so am I. #slowliving #coffee", alt: "A cup of coffee with books and a pot plant." },
  joke: { by: "milo", minutesAgo: 1490, mood: "chill", likes: 67, content: "Made my rent disappear again. The landlord says he has seen that one. #comedy #magic" },
  dress: { by: "juno", minutesAgo: 1640, mood: "creative", likes: 322, file: "dress", music: "liftOff", content: "This was a curtain on Tuesday. #fashion #thrift #art", alt: "A dress twirls among sparkles." },
  sax: { by: "otis", minutesAgo: 1800, mood: "chill", likes: 231, likedBySam: true, file: "sax", music: "lateSet", content: "For the twenty minutes after the sun goes and before the lamps come on. #music #jazz", alt: "A saxophone sways on deep blue." },
  script: { by: "nia", minutesAgo: 1950, mood: "focused", likes: 59, file: "script", content: "Ninety pages, four days, one highlighter on its last legs. #theatre #art", alt: "A stack of books with theatre masks and a stopwatch." },
  cartwheel: { by: "zuri", minutesAgo: 2110, mood: "energetic", likes: 276, file: "cartwheel", music: "liftOff", content: "Eleven in a row before the park ran out. #fitness #cartwheel #firsttry", alt: "A gymnast turns a cartwheel on gold." },
  rocket: { by: "milo", minutesAgo: 2290, mood: "creative", likes: 198, file: "rocket", content: "Two bottles, a bike pump and a printed nose cone. If you find it, it's mine. #tech #diy #firsttry", alt: "A rocket floats among stars." },
  pancakes: { by: "sam", minutesAgo: 2450, mood: "relaxed", likes: 83, file: "pancakes", music: "sunnySide", content: "The first one is always for the cook. So were the second and third. #food #baking", alt: "A stack of pancakes with honey and berries." },
  garden: { by: "elena", minutesAgo: 2620, mood: "chill", likes: 112, file: "garden", music: "slowSteam", content: "My whole herb garden fits in the cups that lost their saucers. #plants #slowliving", alt: "A small pot plant dances beside a strawberry." },
  welcome: { by: "ada", minutesAgo: 2790, mood: "happy", likes: 154, content: "The Friday final is on. Two dancers, one floor, and your vote decides it. Be kind in the comments. #fridayfloor #dance" },
  mirror: { by: "theo", minutesAgo: 2900, mood: "energetic", likes: 204, file: "mirror", music: "mirror", content: "Made a beat for class and now nobody will dance to anything else. Take it. #dance #disco #salsa", alt: "A disco beat under a plucked melody." },
  sunnySide: { by: "leo", minutesAgo: 3070, mood: "happy", likes: 171, file: "sunnySide", music: "sunnySide", content: "Wrote this while the toast burned. Worth it. #morning #breakfast #music", alt: "Bright bells over a gentle beat." },
  garageGold: { by: "finn", minutesAgo: 3240, mood: "energetic", likes: 139, file: "garageGold", music: "garageGold", content: "The garage riff, with the whole band this time. #guitar #rock", alt: "A plucked riff over funk drums." },
  liftOff: { by: "priya", minutesAgo: 3410, mood: "happy", likes: 118, file: "liftOff", music: "liftOff", content: "Level one music for a game that I haven't made yet. #gaming #chiptune #tech", alt: "A fast, climbing arcade melody." },
  carPark: { by: "ivy", minutesAgo: 3580, mood: "creative", likes: 96, file: "carPark", music: "carPark", content: "The backing for my big note. Sing over it and show me. #singing #cover", alt: "A slow reed ballad." },
  slowSteam: { by: "elena", minutesAgo: 3750, mood: "relaxed", likes: 77, file: "slowSteam", music: "slowSteam", content: "For the four minutes that the coffee takes. #coffee #lofi", alt: "Slow plucked notes over soft chords." },
  sleightOfHand: { by: "milo", minutesAgo: 3920, mood: "creative", likes: 64, file: "sleightOfHand", music: "sleightOfHand", content: "Every trick needs a tune to look the other way to. #magic #art", alt: "Mysterious bells in a minor key." },
  miseEnPlace: { by: "raj", minutesAgo: 4090, mood: "focused", likes: 52, file: "miseEnPlace", music: "miseEnPlace", content: "Chop in time and the onions are done by the chorus. #cooking #food", alt: "A plucked melody over a Latin rhythm." },
} satisfies Record<string, SamplePost>;

export type PostName = keyof typeof posts;
export const POSTS: Record<PostName, SamplePost> = posts;
