local vehicle = require "kiln.vehicle"
local style = require "parts.style"

return {
  size = { 22, 36 },
  frames = 3,
  headings = 24,
  sunlit = true,
  keep_details = true,
  cast_shadow = true,
  mount = { 11, 21 },
  anims = style.driving,

  draw = function(c, frame)
    c:line(6, 29, 3, 33, "steel", { thickness = 2 }):rect(1, 33, 6, 2, "silver"):mirror():outline() -- the spades
    style.pair(vehicle.tread, c, 2, 5, 4, 24, { frame = frame })
    vehicle.hull(c, 6, 10, 10, 21, { color = "steel" })
    vehicle.hull(c, 5, 1, 12, 12, { nose = { 3, 5 } })
    c:rect(8, 2, 6, 3, "team_light")
    style.glass(c, 8, 6, 6, 2)
    style.headlamps(c, 8, 2)
    style.ring(c, 11, 21, 5)
    c:stripes(7, 28, 8, 2, { "yellow", "night" }, { width = 2, run = "vertical" })
  end,
}
