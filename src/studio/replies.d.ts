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
}

export interface Project {
  name: string;
  version: number;
  /** Differs for every bake, even of another run on the same port. */
  edition: string;
  fault: Diagnostic | null;
  excerpt: {number: number; text: string}[];
  teams: {name: string; color: string}[];
  counts: Record<string, number>;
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
  findings: {finding: Finding; view: string}[];
  warnings: Diagnostic[];
}

export interface Sheet {
  file: string;
  anim: string;
  frames: number | null;
}

export interface Details {
  sprite: Sprite;
  painted: boolean;
  resting: number;
  frame: Rect;
  program: string;
  sheets: Sheet[];
  shared: boolean;
  fields: {pivotX: number | null; pivotY: number | null; animRegion: number[] | null};
  entry: string | null;
  revision: string;
  turrets: {key: string; likely: boolean}[];
  findings: Finding[];
}

export interface Stage {
  file: string;
  name: string;
  picture: string;
  size: Size;
}
export interface Stages {
  stages: Stage[];
  warnings: Diagnostic[];
}
export interface Preview extends Stages {
  sprite: Sprite;
  picture: string;
  file: string;
  program: string;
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
  current: View[];
  candidates: Candidate[];
}
