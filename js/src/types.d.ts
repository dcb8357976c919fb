/** Something wrong with the input. `message` joins the other parts, any of which may be empty or 0. */
export interface Diagnostic {
  file: string;
  line: number;
  field: string;
  cause: string;
  mend: string;
  message: string;
  /** The places on a sheet that it is about, in the sheet's own pixels. */
  boxes: {x: number; y: number; w: number; h: number}[];
  /** For a doubt about a sheet, what `accept` takes to quiet it. Otherwise empty. */
  token: string;
}

/** Four bytes of RGBA for each pixel, as in `ImageData`. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8ClampedArray<ArrayBuffer>;
}

export type Pair = readonly [x: number, y: number] | readonly number[];
export type Play = 'loop' | 'once' | 'pingpong';

export interface Animation {
  frames: number[];
  /** Milliseconds, one for each of `frames`. */
  durations: number[];
  play: Play;
}

/** Draw the page's rectangle at position + (`ox`, `oy`) − the sprite's pivot. An empty cell has no size. */
export interface Cell {
  team: string | null;
  heading: number;
  frame: number;
  page: number;
  x: number;
  y: number;
  w: number;
  h: number;
  ox: number;
  oy: number;
}

/** In the sprite's box. */
export interface Place {
  x: number;
  y: number;
}

/** A box, or the box round a `polygon`, whose corners run clockwise. */
export interface Hitbox extends Place {
  w: number;
  h: number;
  polygon?: Place[];
}

export interface Sprite {
  source: 'program' | 'sheet';
  w: number;
  h: number;
  pivot: Pair;
  /** Baked pixels for each world pixel. */
  scale: number;
  frames: number;
  headings: number;
  teams: string[];
  /** For each heading, where another sprite's pivot sits. */
  mounts?: Pair[];
  /** By name, then by heading and frame. Null where a frame does not have it. */
  points?: Record<string, (Place | null)[]>;
  hitboxes?: Record<string, (Hitbox | null)[]>;
  anims: Record<string, Animation>;
  cells: Cell[];
}

/** What the command writes as `atlas.json`. */
export interface Atlas {
  format: 'spritekiln-atlas';
  version: number;
  premultiplied: boolean;
  teams: {name: string; color: string}[];
  pages: {image: string; w: number; h: number; hash: string}[];
  sprites: Record<string, Sprite>;
}

/** An animation or team that is left out or unknown gives the sprite's first. */
export interface Pose {
  animation?: string;
  team?: string;
  /** Degrees clockwise from up. */
  angle?: number;
  /** Milliseconds since the animation began. */
  time?: number;
}

export interface Sound {
  key: string;
  /** Samples a second. */
  rate: number;
  loop: boolean;
  samples: Int16Array;
}

/** `cells` and `tiles` are in reading order, `width` to a row. */
export interface TileMap {
  key: string;
  width: number;
  height: number;
  terrains: {name: string; walkable: boolean}[];
  /** Each is an index into `terrains`. */
  cells: Uint8Array;
  objects: {type: string; symbol: string; x: number; y: number}[];
  tileWidth: number;
  tileHeight: number;
  /** Tiles in rows, with no gaps. */
  tileset: Pixels;
  /** Each is a tile of `tileset`, counted from 0 in reading order. */
  tiles: Int32Array;
}

export interface Baked {
  atlas: Atlas;
  pages: Pixels[];
  /** Each is made when it is first read, and throws then if it cannot be. */
  sounds: Record<string, Sound>;
  /** Likewise. */
  maps: Record<string, TileMap>;
  /** What was missing, broken or guessed. The bake went on without it. */
  warnings: Diagnostic[];
  /** Settles once what `first` left out has been added to this object. */
  rest: Promise<void>;
  /** It was kept from an earlier visit. */
  cached: boolean;
  /** The cell to draw. Throws when there is no such key. */
  cell(key: string, pose?: Pose): Cell;
  /** Null when the frame that shows has none of that name. */
  point(key: string, name: string, pose?: Pose): Place | null;
  hitbox(key: string, name: string, pose?: Pose): Hitbox | null;
}

export interface PackOptions {
  padding?: number;
  maxSize?: number;
  extrude?: number;
  upscale?: number;
  dedupe?: boolean;
  trim?: boolean;
  powerOfTwo?: boolean;
  premultiply?: boolean;
  bleed?: boolean;
}

export type Bytes = Uint8Array | ArrayBuffer;

export interface BootOptions {
  /** The keys of the sprites, maps and sounds that the first scene needs, in which `*` stands for any letters. */
  first?: readonly string[];
  /** Bakes off this thread. JavaScript programs still run on this one, first. */
  worker?: boolean;
  /** False neither looks for the result in the browser's store nor keeps it there. */
  cache?: boolean;
}

export interface BakeOptions extends BootOptions {
  /** Of the manifest. Whatever is not in `files` is fetched from beside it. */
  url?: string | URL;
  /** The manifest itself, as text or as an object. It is then not fetched. */
  manifest?: string | object;
  /** By path from the project's folder. Each `programs/KEY.lua` is a sprite. */
  files?: Record<string, string | Bytes>;
  /** By key: Lua text, or a JavaScript program. */
  programs?: Record<string, string | Program>;
  pack?: PackOptions;
}

/** The fields of a manifest's sprite that concern cleaning. */
export interface CleanOptions {
  /** True only cuts the art into its cells. False cleans it whatever it looks like. */
  finished?: boolean;
  frames?: number;
  fw?: number;
  fh?: number;
  animRegion?: readonly number[];
  pitch?: number;
  background?: string;
  stripBg?: boolean;
  stabilize?: boolean;
  freezeStatic?: boolean;
  fitFootprint?: boolean;
  pockets?: boolean;
  /** Places on the sheet whose patches are art. */
  keep?: readonly Pair[];
  /** Places on the sheet whose patches are not. */
  erase?: readonly Pair[];
  /** The frames, in order, each as `[x, y, w, h]`. */
  boxes?: readonly (readonly number[])[];
  /** A round brush through places on the sheet. `heal` paints what is under it again from what lies round it. */
  strokes?: readonly {tool: 'erase' | 'keep' | 'heal'; width: number; points: readonly Pair[]}[];
  /** The sheet's pixels to take off the rim. */
  tighten?: number;
  /** Takes the key's reflection out of the art. */
  despill?: boolean;
  /** The tokens of warnings that are to be quiet. */
  accept?: readonly string[];
  artifactCleanup?: boolean;
  shadow?: 'keep' | 'soften' | 'remove';
  palette?: 'db32';
  colors?: number;
  outline?: string;
}

export interface Cleaned {
  /** Equal in size, in reading order. */
  frames: Pixels[];
  /** How many frames each row of the sheet has. */
  rows: number[];
  warnings: Diagnostic[];
}

/** One place for all frames, or that and some frames' own. False leaves it out. */
type ByFrame<T> = T | {all?: T; frames?: Record<number, T | false>};

/** The twin of a Lua program. */
export interface Program {
  size: Pair;
  draw(canvas: Canvas, frame: number, t: number): unknown;
  frames?: number;
  headings?: number;
  pivot?: Pair;
  mount?: Pair;
  points?: Record<string, ByFrame<Pair>>;
  /** Each is `[x, y, w, h]`, a list of corners, or a shape to derive. */
  hitboxes?: Record<string, ByFrame<readonly number[] | readonly Pair[] | 'body' | 'bounds' | 'polygon'>>;
  fps?: number;
  anims?: Record<string, {frames: readonly number[]; fps?: number; durations?: readonly number[]; play?: Play}>;
  /** `rim_light` shines after the turn, from the manifest's sun. */
  sunlit?: boolean;
  /** `apart` makes it the sprite `KEY.shadow`. */
  cast_shadow?: boolean | 'beneath' | 'apart';
  /** How far the shadow falls along each axis. */
  altitude?: number;
  outer_outline?: Color | boolean;
  keep_details?: boolean;
  /** From names to `#rrggbb` or `#rrggbbaa`. */
  palette?: Record<string, string>;
}

/** A name such as `team` or `steel`, or the `#rrggbb` of a colour in the palette. */
export type Color = string;
type Border = {border?: number};
type Turn = {flip_x?: boolean; flip_y?: boolean; quarters?: number};
type Side = 'top' | 'top_right' | 'right' | 'bottom_right' | 'bottom' | 'bottom_left' | 'left' | 'top_left';
type Run = 'horizontal' | 'vertical' | 'rising' | 'falling';

/** Lua's canvas, with Lua's globals `canvas`, `picture` and `random` as methods. It lasts until the last frame. */
export interface Canvas {
  readonly width: number;
  readonly height: number;
  readonly sunlit: boolean;
  get(x: number, y: number): Color;
  fill(color: Color): this;
  pixel(x: number, y: number, color: Color): this;
  line(x0: number, y0: number, x1: number, y1: number, color: Color, options?: {thickness?: number}): this;
  rect(x: number, y: number, w: number, h: number, color: Color, options?: Border): this;
  round_rect(x: number, y: number, w: number, h: number, radius: number, color: Color, options?: Border): this;
  ellipse(x: number, y: number, w: number, h: number, color: Color, options?: Border): this;
  circle(x: number, y: number, radius: number, color: Color, options?: Border): this;
  polygon(corners: readonly Pair[], color: Color, options?: Border): this;
  stripes(
    x: number, y: number, w: number, h: number, colors: readonly Color[],
    options?: {width?: number; offset?: number; run?: Run},
  ): this;
  dither(x: number, y: number, w: number, h: number, color: Color, amount?: number): this;
  rim_light(options?: {light?: Color | boolean; dark?: Color | boolean; from?: Side; width?: number}): this;
  outline(color?: Color, options?: {corners?: boolean}): this;
  shadow(dx?: number, dy?: number, color?: Color): this;
  mirror(way?: 'left_to_right' | 'top_to_bottom'): this;
  recolor(from: Color, to: Color): this;
  stamp(source: Canvas, x?: number, y?: number, options?: Turn): this;
  layer(draw: (canvas: this) => unknown): this;
  inside(draw: (canvas: this) => unknown): this;
  canvas(w: number, h: number): Canvas;
  picture(text: string, legend: Record<string, Color>): Canvas;
  /** A seeded stream, which gives a number in [0, 1), or a whole one from 1 or `low` to `high`. */
  random(seed: number | string): ((high?: number) => number) & ((low: number, high: number) => number);
}
