// Usage: node photo-program.js PHOTO FOLDER. Its last line of output is what it made, as JSON.
import { convertPhoto } from "./photo-pixels.ts";

const [path = "", folder = ""] = process.argv.slice(2);
console.log(JSON.stringify(await convertPhoto(path, folder)));
