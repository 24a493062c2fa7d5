import type { ArenaId } from "../../contract/arenas.ts";

export type ThemedArena = Exclude<ArenaId, "other">;

// biome-ignore format: two lines for each arena
export const THEMED_COMMENTS: Record<ThemedArena, string[]> = {
  dance: ["Been waiting all week for this one.", "Theo brought the whole seventies with him 🕺", "That last spin! How is she not dizzy?",
    "Sound on, trust me.", "Watched both five times and I still can't choose.", "Maya never misses a beat 🔥"],
  beatbot: ["Team human, always.", "The bot's timing is scary good.", "No machine bends a note like that 🎸",
    "Sorry Finn, the robot has groove.", "Can they just start a band?", "That riff will be in my head all day."],
  singing: ["Goosebumps from the first bar.", "Otis could sing a bus timetable and I'd cry.", "She held that note forever 🎤",
    "Headphones on for this one.", "We need a duet after the vote.", "Ivy's key change got me."],
  gaming: ["One life? I can't clear the tutorial.", "That dodge was frame perfect.", "Priya's route is brand new 🎮",
    "Not one hit taken. Unreal.", "My palms are sweating and I'm only watching.", "GG to both of you."],
  magician: ["I paused every frame and found nothing.", "The rabbit deserves half the prize 🐰", "Where did it GO?",
    "Sleeves rolled up and everything.", "Please never explain it.", "Milo fooled my whole family."],
  barbeque: ["Should not have opened this before lunch.", "You can almost smell the smoke from here.", "Rosa, I'm begging for that glaze recipe 🍯",
    "How do you even bite a burger that tall?", "The char on those drumsticks is perfect.", "Dre's cheese pull settled it for me 🔥"],
  fashion: ["That used to be a curtain?!", "The shoulders on that coat. Wow.", "Juno's stitching is so clean ✨",
    "I would wear both tomorrow.", "Runway ready, no notes.", "And it has pockets!"],
  viral: ["Here before it blows up.", "A dog on a skateboard is just unfair 🐶", "The rocket cleared the tree!",
    "Sent this to every group chat I have.", "Biscuit has better balance than me.", "The countdown made me jump 🚀"],
  athlete: ["Gravity is optional for Zuri.", "Nothing but net from there? 🏀", "My knees hurt from watching.",
    "Stuck the landing, too.", "Be honest, Leo: how many takes?", "Both of these belong in slow motion."],
  chef: ["That risotto ripples like it should.", "Raj's knife work is so calming.", "Restaurant plating from a home kitchen 👏",
    "Comfort against precision. Tough call.", "Table for two, please.", "Nonna would be proud."],
  baking: ["Those swirls are too pretty to eat.", "Look how light that sponge is 🍰", "Only a handful of votes in it!",
    "Preheating my oven right now.", "Amira's piping is on another level.", "Every vote counts in this one."],
  prankster: ["Even the eggs had eyes 😂", "They'll be finding ducks for years.", "Love a prank where everybody laughs.",
    "The slow look into the fridge!", "Trying this at the office on Monday.", "Duck number 300 finished me 🦆"],
  speedcooking: ["It takes me longer to find a pan.", "Fresh tortillas against the clock? Brave.", "That egg is perfectly jammy 🍜",
    "Plated with four seconds to spare!", "Weeknight dinner, sorted.", "Rosa chops faster than I can watch."],
  musician: ["That sax tone is pure velvet 🎷", "Since when does Finn play drums too?", "The fill at the end, wow.",
    "Put both of these on an album.", "Otis leaves just the right gaps.", "My neighbours are enjoying this too."],
  actor: ["From laughing to tears in one breath.", "Not a single cut. Respect 🎬", "Somebody cast these two.",
    "The pause before the last line!", "I forgot I was meant to be judging.", "Zuri says it all with one eyebrow."],
};
