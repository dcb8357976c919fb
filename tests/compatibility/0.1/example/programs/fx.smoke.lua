local effects = require "kiln.effects"

return {
  size = { 22, 32 },
  frames = 12,
  fps = 10,
  pivot = { 10, 28 },
  draw = function(c, _, t) effects.smoke(c, 10, 28, t, { radius = 26, seed = 2 }) end,
}
