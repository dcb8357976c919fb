local effects = require "kiln.effects"

return {
  size = { 22, 18 },
  frames = 8,
  fps = 12,
  pivot = { 11, 3 },
  draw = function(c, _, t) effects.dust(c, 11, 3, t, { radius = 14, seed = 1 }) end,
}
