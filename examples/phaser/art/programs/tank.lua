local vehicle = require "kiln.vehicle"

return {
  size = { 22, 30 },
  frames = 3,
  headings = 24,
  pivot = { 11, 17 },
  anims = { idle = { frames = { 0 } }, moving = { frames = { 0, 1, 2 }, fps = 12 } },

  draw = function(c, frame)
    vehicle.tread(c, 1, 6, 4, 22, { frame = frame })
    vehicle.tread(c, 17, 6, 4, 22, { frame = frame })
    vehicle.hull(c, 5, 8, 12, 19)
    vehicle.barrel(c, 10, 1, 2, 14, { brake = 2 })
    vehicle.piece(c, function() c:circle(11, 18, 4, "team_light") end)
  end,
}
