local effects = require "kiln.effects"

return {
  size = { 40, 40 },
  frames = 10,
  anims = { default = { frames = { 0, 1, 2, 3, 4, 5, 6, 7, 8, 9 }, fps = 18, play = "once" } },
  draw = function(c, _, t) effects.explosion(c, 20, 20, t, { radius = 18 }) end,
}
