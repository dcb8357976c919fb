local effects = require "kiln.effects"

return {
  size = { 20, 20 },
  frames = 6,
  anims = { default = { frames = { 0, 1, 2, 3, 4, 5 }, fps = 18, play = "once" } },
  draw = function(c, _, t) effects.sparks(c, 10, 10, t, { radius = 9, seed = 4 }) end,
}
