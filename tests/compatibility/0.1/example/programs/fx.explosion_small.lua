local effects = require "kiln.effects"

return {
  size = { 24, 24 },
  frames = 8,
  anims = { default = { frames = { 0, 1, 2, 3, 4, 5, 6, 7 }, fps = 18, play = "once" } },
  draw = function(c, _, t) effects.explosion(c, 12, 12, t, { radius = 11, seed = 5 }) end,
}
