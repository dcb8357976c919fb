local vehicle = require "kiln.vehicle"
local building = require "parts.building"
local style = require "parts.style"

return {
  size = { 30, 30 },
  frames = 2,
  pivot = { 15, 17 },
  mount = { 15, 11 },
  anims = { idle = { frames = { 0, 1 }, fps = 2 } },

  draw = function(c, frame)
    vehicle.hull(c, 1, 5, 28, 21, { color = "steel", nose = { 5, 6 }, tail = { 5, 5 } })
    vehicle.hull(c, 4, 2, 22, 18, { color = "silver", nose = { 5, 5 }, tail = { 4, 4 } })
    c:circle(15, 11, 8, "team")
    style.ring(c, 15, 11, 6)
    c:rect(10, 22, 10, 1, "night"):rect(14, 22, 2, 1, frame == 0 and "yellow" or "bark") -- a lamp in the slit
    building.sandbags(c, 3, 24, 1)
    building.sandbags(c, 23, 24, 1)
    building.sandbags(c, 8, 26, 3)
  end,
}
