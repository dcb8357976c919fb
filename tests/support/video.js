// Makes videos with ffmpeg, from the art of examples/cast. Images are as in png.js.
import assert from 'node:assert/strict';
import {Buffer} from 'node:buffer';
import path from 'node:path';

import {pixelAt, readPng} from './png.js';
import {needProgram, run, sourceDir, spritekiln, tempDir} from './tools.js';

export const ffmpeg = needProgram('ffmpeg');

const blank = (width, height) => ({width, height, data: Buffer.alloc(4 * width * height)});

/** The frames of a strip. */
export function framesOf(file, count) {
  const strip = readPng(file);
  const width = strip.width / count;
  return Array.from({length: count}, (_, index) => {
    const frame = blank(width, strip.height);
    for (let y = 0; y < strip.height; ++y) {
      const start = 4 * (y * strip.width + index * width);
      strip.data.copy(frame.data, 4 * y * width, start, start + 4 * width);
    }
    return frame;
  });
}

/** The twelve frames of one of Pip's sheets. */
export function pipFrames(action) {
  const strip = path.join(tempDir(), 'pip.png');
  spritekiln('clean', path.join(sourceDir, `examples/cast/sheets/pip-${action}.png`), '-o', strip);
  return framesOf(strip, 12);
}

/** Six poses of Pip from the side. The second step is the first with the boots swapped, as in most walks. */
export function walkPoses() {
  const body = pipFrames('walk')[5];
  const hip = body.height - 5;
  const [ink, near, far] = [[34, 32, 52, 255], [143, 86, 59, 255], [82, 75, 36, 255]];
  const stride = [[6, 0], [2, 0], [-2, 0], [-6, 0], [-3, 2], [3, 1]];
  return stride.map((_, step) => {
    const pose = blank(body.width, hip + 8);
    for (const [color, [ahead, lift]] of [[far, stride[(step + 3) % 6]], [near, stride[step]]]) {
      for (let y = hip - 2; y < hip + 8 - lift; ++y) {
        const left = 13 + Math.round((ahead * Math.min(y - hip + 2, 7)) / 7);
        for (let x = 0; x < 6; ++x) pixelAt(pose, left + x, y).set(x % 5 === 0 || y === hip + 7 - lift ? ink : color);
      }
    }
    for (let at = 0; at < 4 * hip * body.width; at += 4) {
      if (body.data[at + 3] > 0) body.data.copy(pose.data, at, at, at + 4);
    }
    return pose;
  });
}

export const h264 = ['-c:v', 'libx264', '-preset', 'veryfast', '-crf', '26', '-pix_fmt', 'yuv420p', '-threads', '1'];

/**
 * Films `shotAt(seconds)`, which gives `{pose, x, y, zoom}`: an image, how far it is off the middle, and how much more
 * than `scale` it is enlarged. With no `ground` the video has alpha. `encoding` is ffmpeg's options.
 */
export function film(file, shotAt, how) {
  const {seconds, fps = 24, size = [256, 208], scale = 4, ground = [0, 177, 64], encoding = h264} = how;
  const [width, height] = size;
  const frames = [];
  for (let index = 0; index < Math.round(seconds * fps); ++index) {
    const {pose, x: right = 0, y: down = 0, zoom = 1} = shotAt((index + 0.01) / fps);
    const frame = Buffer.alloc(4 * width * height, Buffer.from(ground ? [...ground, 255] : [0, 0, 0, 0]));
    for (let y = 0; y < height; ++y) {
      const row = Math.floor((y + 0.5 - height / 2 - down) / (scale * zoom) + pose.height / 2);
      for (let x = 0; x < width && row >= 0 && row < pose.height; ++x) {
        const column = Math.floor((x + 0.5 - width / 2 - right) / (scale * zoom) + pose.width / 2);
        const from = 4 * (row * pose.width + column);
        if (column < 0 || column >= pose.width || pose.data[from + 3] === 0) continue;
        frame.writeUInt32LE(pose.data.readUInt32LE(from), 4 * (y * width + x));
      }
    }
    frames.push(frame);
  }
  const input = ['-f', 'rawvideo', '-pix_fmt', 'rgba', '-s', `${width}x${height}`, '-r', `${fps}`, '-i', '-'];
  const args = ['-v', 'error', '-y', ...input, ...encoding, `file:${file}`];
  const {status, stderr} = run(ffmpeg, args, {input: Buffer.concat(frames)});
  assert.equal(status, 0, stderr);
  return file;
}

/** Shots of `poses` in turn, `rate` a second, after a still lead-in of `lead` seconds. */
export function looping(poses, rate, lead = 0) {
  return (time) => ({pose: poses[Math.floor(Math.max(0, time - lead) * rate) % poses.length]});
}

/** Three and a third cycles of 750 ms, with noise, between black bars. */
export const filmWalk = (file, poses = walkPoses()) =>
  film(file, looping(poses, 8), {seconds: 2.5, encoding: ['-vf', 'noise=alls=6:allf=t,pad=iw:ih+64:0:32', ...h264]});
