// What the routes reply, as the page sees it.

export interface Point {
  x: number;
  y: number;
}
export interface Size {
  w: number;
  h: number;
}
export type Rect = Point & Size;
export type Severity = 'error' | 'warning';

export interface Diagnostic {
  file: string;
  line: number;
  field: string;
  cause: string;
  mend: string;
  /** The rest are for a doubt about a sheet. */
  boxes?: Rect[];
  rule?: string;
  token?: string;
}

/** A Lua program's `print`, or with `left_out` a note of those that are not shown. */
export interface Printed {
  key: string;
  file: string;
  line: number;
  text: string;
  left_out: number;
}

/** An object of the manifest: an entry, an animation or a facing. */
export type Fields = Record<string, any>;

export interface Project {
  name: string;
  version: number;
  /** Differs for every bake, even of another run on the same port. */
  edition: string;
  /** Of the manifest on disk. */
  revision: string;
  fault: Diagnostic | null;
  /** What each would take back or make again. */
  undo: string | null;
  redo: string | null;
  defaults: Fields;
  waive: Record<string, string[]>;
  excerpt: {number: number; text: string}[];
  printed: Printed[];
  teams: {name: string; color: string}[];
  counts: Record<string, number>;
  /** In the reply to an edit: the sprite that it was for. */
  open?: {details: Details; uses: Use[]} | null;
}

export interface Animation {
  name: string;
  frames: number[];
  durations: number[];
  play: 'loop' | 'once' | 'pingpong';
}

/** Frames in a picture: boxes of `size` in `columns`, of which `bounds` is the part of the first that is drawn in. */
export interface Reel {
  size: Size;
  bounds: Rect;
  frames: number;
  columns: number;
  animations: Animation[];
}

export interface Sprite extends Reel {
  key: string;
  source: 'program' | 'sheet';
  pivot: Point;
  scale: number;
  headings: number;
  teams: number;
  mounts: Point[];
  /** Round what each animation draws. */
  extents: Rect[];
}

export interface Row {
  key: string;
  reel: Reel;
  worst: Severity | null;
}
export interface Rows {
  total: number;
  located: number | null;
  rows: Row[];
  picture: string;
}

export interface Finding {
  rule: string;
  severity: Severity;
  key: string;
  animation: string;
  heading: number | null;
  frame: number | null;
  measured: string;
  mend: string;
}

export interface Findings {
  doubts: {key: string; warning: Diagnostic}[];
  findings: {finding: Finding; view: string}[];
  warnings: Diagnostic[];
}

/** A sheet, as one animation reads it. */
export interface Use {
  /** Empty where the entry names no animations. */
  anim: string;
  own: boolean;
  facing: string | null;
  path: string;
  fingerprint: string;
  size: Size;
  finished: boolean;
  boxes: Rect[];
  rows: number[];
  /** Which of `boxes` are the animation's frames, before its sequence. */
  drawings: number[];
  matte: string;
}

export interface Marker {
  kind: 'points' | 'hitboxes';
  name: string;
  /** Its corners in the sprite's box, by heading and then frame. */
  places: Point[][];
}

/** How a place in a file's pixels comes to one in a painted frame, by two matrices as `DOMMatrix` takes them. */
export interface Origin {
  number: number;
  facing: number | null;
  placed: number[];
  adjusted: number[];
}

export interface Details {
  sprite: Sprite;
  painted: boolean;
  resting: number;
  frame: Rect;
  markers: Marker[];
  /** None for a program. */
  origins: Origin[];
  program: string;
  hasSheet: boolean;
  entry: Fields | null;
  written: string;
  revision: string;
  turrets: {key: string; likely: boolean}[];
  doubts: Diagnostic[];
  findings: Finding[];
}

export interface Stage {
  file: string;
  name: string;
  picture: string;
  size: Size;
}
export interface Preview {
  details: Details;
  picture: string;
}

/** A dropped file, which the studio holds until an edit names it. */
export interface Upload {
  id: string;
  path: string;
}

/** What the page asks to change. Null removes a value. */
export interface Proposal {
  sprites: {key: string; entry: Fields | null}[];
  sheets?: string[];
  waive?: Record<string, string[]> | null;
  teams?: Project['teams'];
}

export interface Sound {
  key: string;
  seconds: number;
  loop: boolean;
  peaks: number[];
}
export interface TileMap {
  key: string;
  size: Size;
  tile: Size;
  objects: (Point & {type: string; symbol: string})[];
}
export interface Terrain {
  key: string;
  file: string;
  on: string;
  tile: Size;
}
export interface Species {
  key: string;
  file: string;
  families: number[];
  tones: number;
}
export interface Recipe {
  hue: number;
  saturation: number;
  lightness: number;
  scars: {kind: string}[];
}

export interface View {
  facing: string;
  path: string;
}

export interface Candidate {
  id: string;
  name: string;
  views: View[];
  verdict: 'pending' | 'accepted' | 'rejected';
  outdated: boolean;
  displaced: boolean;
  rank: number;
  why: string;
  findings: Finding[];
  provider: string;
  model: string;
  prompt: string;
  usd: number;
  estimated: boolean;
  once: boolean;
}

export interface Order {
  key: string;
  kind: string;
  stale: boolean;
  open: boolean;
  /** Empty when its candidates go into none. */
  sprite: string;
  anim: string;
  /** The last bake has that sprite and animation. */
  inGame: boolean;
  current: View[];
  candidates: Candidate[];
}
