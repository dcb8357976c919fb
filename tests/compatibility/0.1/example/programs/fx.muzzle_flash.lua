local effects = require "kiln.effects"

return {
  size = { 18, 16 },
  frames = 3,
  headings = 24,
  pivot = { 9, 14 },
  anims = { default = { frames = { 0, 1, 2 }, fps = 20, play = "once" } },
  draw = function(c, _, t) effects.muzzle_flash(c, 9, 14, t, { radius = 13, seed = 1 }) end,
}
