// Reads the part of Godot 4's text resources that the export uses, and fails on anything else.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';

import {readPng} from '../support/png.js';

const token =
  /\s*(&?"(?:[^"\\]|\\["\\btnfr]|\\u00[01][0-9a-f])*"|-?\d+(?:\.\d+)?(?:e[-+]\d+)?|[A-Za-z_][\w/]*|[[\](){}:,=])/gy;
const arities = {Vector2: 2, Rect2: 4};

/** The properties of each class, as Godot names them. It would ignore a misspelt one. */
const knownProperties = {
  AtlasTexture: ['atlas', 'region', 'margin', 'filter_clip'],
  SpriteFrames: ['animations'],
  CanvasItemMaterial: ['blend_mode'],
  AnimatedSprite2D: ['texture_filter', 'material', 'sprite_frames', 'animation', 'autoplay', 'centered', 'offset'],
  Marker2D: ['position'],
};

class Reader {
  resources = {ExtResource: new Map(), SubResource: new Map()};

  constructor(text) {
    assert.equal(text.replace(token, '').trim(), '', 'this is no token');
    this.tokens = [...text.matchAll(token)].map((match) => match[1]).reverse();
  }

  next = () => this.tokens.pop();
  skip = (wanted) => this.tokens.at(-1) === wanted && Boolean(this.next());
  expect = (wanted) => assert.equal(this.next(), wanted);

  list(end, read = () => this.value()) {
    const items = [];
    while (!this.skip(end)) {
      if (items.length > 0) this.expect(',');
      items.push(read());
    }
    return items;
  }

  pair(key, mark) {
    this.expect(mark);
    return [key, this.value()];
  }

  value() {
    const first = this.next();
    if (first === '[') return this.list(']');
    if (first === '{') return Object.fromEntries(this.list('}', () => this.pair(this.value(), ':')));
    if (!/^[A-Z]/.test(first)) return JSON.parse(first.replace(/^&/, ''));
    this.expect('(');
    const args = this.list(')');
    // A resource must stand before its first use.
    if (first in this.resources) return this.resources[first].get(args[0]) ?? assert.fail(`no ${first} ${args}`);
    assert.ok(first === 'PackedVector2Array' ? args.length % 2 === 0 : args.length === arities[first], first);
    assert.ok(args.every(Number.isFinite));
    return args;
  }

  section() {
    this.expect('[');
    const tag = this.next();
    const [head, body] = [[], []];
    while (!this.skip(']')) head.push(this.pair(this.next(), '='));
    while (this.tokens.length > 0 && this.tokens.at(-1) !== '[') body.push(this.pair(this.next(), '='));
    return {tag, head: Object.fromEntries(head), body: Object.fromEntries(body)};
  }
}

function instance(type, properties) {
  for (const name of Object.keys(properties)) {
    assert.ok(name.startsWith('metadata/') || knownProperties[type].includes(name), `${type} has no ${name}`);
  }
  return {type, ...properties};
}

/** A texture, a resource or a scene's root node, with all that it refers to. */
export function load(file) {
  if (file.endsWith('.png')) return {type: 'Texture2D', image: readPng(file)};
  const reader = new Reader(fs.readFileSync(file, 'utf8'));
  const header = reader.section();
  assert.deepEqual([header.tag, header.head.format], [file.endsWith('.tscn') ? 'gd_scene' : 'gd_resource', 3]);
  let main = null;
  while (reader.tokens.length > 0) {
    const {tag, head, body} = reader.section();
    if (tag === 'ext_resource') {
      assert.ok(reader.resources.SubResource.size === 0 && !main);
      const loaded = load(path.join(path.dirname(file), head.path));
      assert.equal(loaded.type, head.type);
      reader.resources.ExtResource.set(head.id, loaded);
    } else if (tag === 'sub_resource') {
      assert.ok(!main && /^\w+$/.test(head.id));
      reader.resources.SubResource.set(head.id, instance(head.type, body));
    } else if (header.tag === 'gd_resource') {
      assert.deepEqual([tag, main], ['resource', null]);
      main = instance(header.head.type, body);
    } else {
      assert.deepEqual([tag, head.parent], ['node', main ? '.' : undefined]);
      assert.match(head.name, /^[^.:@/"%]+$/);
      const node = {...instance(head.type, body), children: {}};
      if (main) main.children[head.name] = node;
      main ??= node;
    }
  }
  return main;
}
