local effects = require "kiln.effects"

return {
  size = { 48, 48 },
  frames = 12,
  anims = { default = { frames = { 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11 }, fps = 16, play = "once" } },
  draw = function(c, _, t) effects.explosion(c, 24, 24, t, { radius = 22, seed = 3 }) end,
}
