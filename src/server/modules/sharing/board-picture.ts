// Draws as much of a board as fits: a bracket's last rounds, or the top of its tables.
import { createCanvas, type SKRSContext2D } from "@napi-rs/canvas";
import { directionOf } from "../../../contract/languages.ts";
import { currentLanguage } from "../../../contract/words.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Board, Line } from "./board.ts";
import type { Brand } from "./brand.ts";
import { drawBrand } from "./draw-brand.ts";
import { type Style, truncate, widthOf, writable, write } from "./lettering.ts";
import { type Box, COLOURS, drawSticker } from "./shapes.ts";

/** Both are drawn 1200 units wide. */
const SHAPES = { wide: { height: 630, scale: 1 }, square: { height: 1200, scale: 1.2 } };
const WIDTH = 1200;
const MARGIN = 40;
const TOP = 170;
const GAP = 28;
const HEADING = 34;
const LINE = { least: 24, most: 54 };
const MOST_COLUMNS = 5;
const PANEL = "#23212E";
const JPEG_QUALITY = 90;

export interface BoardScene {
  board: Board;
  brand: Brand;
  shape: keyof typeof SHAPES;
}

function drawLine(context: SKRSContext2D, brand: Brand, line: Line, { x, y, width, height }: Box): void {
  context.fillStyle = line.isAhead ? brand.shades.right : PANEL;
  context.fillRect(x, y + 1, width, height - 2);
  const [pixels, middle, padding] = [Math.min(height * 0.66, width / 9), y + height / 2, 10];
  const style = { pixels, colour: line.isAhead ? COLOURS.ink : COLOURS.white };
  const indent = padding + (line.place ? pixels * 1.5 : 0);
  const room = width - indent - widthOf(context, line.figure, pixels) - 2 * padding;
  const name = truncate(context, writable(context, line.name) ?? line.handle, pixels, room);
  if (line.place) write(context, String(line.place), x + padding, middle, { ...style, align: "left" });
  write(context, name, x + indent, middle, { ...style, align: "left" });
  write(context, line.figure, x + width - padding, middle, { ...style, align: "right" });
}

function drawLines(context: SKRSContext2D, brand: Brand, lines: Line[], first: Box): void {
  for (const [index, line] of lines.entries())
    drawLine(context, brand, line, { ...first, y: first.y + index * first.height });
}

function drawHeading(context: SKRSContext2D, title: string, { x, y, width }: Box): void {
  const text = truncate(context, title.toUpperCase(), 22, width);
  write(context, text, x, y + HEADING / 2 - 4, { pixels: 22, colour: COLOURS.muted, align: "left" });
}

function columnOf(area: Box, index: number, columns: number): Box {
  const width = (area.width - (columns - 1) * GAP) / columns;
  return { ...area, x: area.x + index * (width + GAP), width };
}

function drawRounds(
  context: SKRSContext2D,
  { board: { rounds, isTree }, brand }: BoardScene,
  area: Box,
): void {
  const height = area.height - HEADING;
  const shown = rounds
    .filter(({ matches }) => matches.length * 2 * LINE.least <= height)
    .slice(-MOST_COLUMNS);
  const most = Math.max(...shown.map(({ matches }) => matches.length));
  const lineHeight = Math.min(LINE.most, (height / most - 6) / 2);
  const middleOf = (slot: number, count: number) => area.y + HEADING + ((slot + 0.5) * height) / count;
  context.strokeStyle = COLOURS.muted;
  for (const [index, { title, matches }] of shown.entries()) {
    const column = columnOf(area, index, shown.length);
    const feeds = isTree && shown[index + 1]?.matches.length === matches.length / 2;
    drawHeading(context, title, column);
    for (const [slot, { lines }] of matches.entries()) {
      const [right, middle] = [column.x + column.width, middleOf(slot, matches.length)];
      drawLines(context, brand, lines, { ...column, y: middle - lineHeight, height: lineHeight });
      if (!feeds) continue;
      const next = middleOf(Math.floor(slot / 2), matches.length / 2);
      context.beginPath();
      context.moveTo(right, middle);
      context.lineTo(right + GAP / 2, middle);
      context.lineTo(right + GAP / 2, next);
      context.lineTo(right + GAP, next);
      context.stroke();
    }
  }
}

/** A single long table runs on in further columns. */
function split(tables: Board["tables"], room: number): Board["tables"] {
  const [only] = tables;
  if (!only || tables.length > 1) return tables;
  const parts = Math.min(4, Math.ceil(only.lines.length / room));
  const each = Math.min(room, Math.ceil(only.lines.length / parts));
  return Array.from({ length: parts }, (_, part) => ({
    title: part === 0 ? only.title : "",
    lines: only.lines.slice(part * each, (part + 1) * each),
  }));
}

function drawTables(context: SKRSContext2D, { board, brand }: BoardScene, area: Box): void {
  const tables = split(board.tables, Math.floor((area.height - HEADING) / LINE.most) + 1);
  const columns = Math.min(tables.length, area.height > WIDTH / 2 && tables.length === 4 ? 2 : 4);
  const longest = Math.max(...tables.map(({ lines }) => lines.length));
  const mostBands = Math.max(1, Math.floor(area.height / (HEADING + longest * LINE.least)));
  const bands = Math.min(Math.ceil(tables.length / columns), mostBands);
  const bandHeight = area.height / bands;
  const room = bandHeight - HEADING - 8;
  const lineHeight = Math.max(LINE.least, Math.min(2 * LINE.most, room / longest));
  for (const [index, { title, lines }] of tables.slice(0, bands * columns).entries()) {
    const y = area.y + Math.floor(index / columns) * bandHeight;
    const box = { ...columnOf(area, index % columns, columns), y };
    drawHeading(context, title, box);
    drawLines(context, brand, lines.slice(0, Math.round(room / lineHeight)), {
      ...box,
      y: y + HEADING,
      height: lineHeight,
    });
  }
}

function drawHead(context: SKRSContext2D, { board, brand }: BoardScene): void {
  const room = WIDTH - 2 * MARGIN;
  const line = (text: string, y: number, style: Style) =>
    write(context, truncate(context, writable(context, text) ?? "", style.pixels, room), MARGIN, y, {
      ...style,
      align: "left",
    });
  const title = board.title.toUpperCase();
  const pixels = [68, 54].find((size) => widthOf(context, title, size) <= room) ?? 42;
  line(title, 90, { pixels, colour: COLOURS.white });
  line(board.summary, 140, {
    pixels: 28,
    colour: brand.shades.right,
    direction: directionOf(currentLanguage()),
  });
}

export async function drawBoard(platform: Platform, scene: BoardScene): Promise<Buffer> {
  const { board } = scene;
  const { height, scale } = SHAPES[scene.shape];
  const canvas = createCanvas(WIDTH * scale, height * scale);
  const context = canvas.getContext("2d");
  context.scale(scale, scale);
  context.fillStyle = COLOURS.ink;
  context.fillRect(0, 0, WIDTH, height);
  await drawBrand(context, platform, scene.brand, { x: MARGIN, y: 34, pixels: 26, room: WIDTH - 2 * MARGIN });
  drawHead(context, scene);
  const area = { x: MARGIN, y: TOP, width: WIDTH - 2 * MARGIN, height: height - TOP - GAP };
  if (board.rounds.length > 0) drawRounds(context, scene, area);
  else if (board.tables.length > 0) drawTables(context, scene, area);
  else await drawSticker(context, "crown", WIDTH / 2, area.y + area.height / 2, 320);
  return canvas.encode("jpeg", JPEG_QUALITY);
}
