local vehicle = require "kiln.vehicle"
local style = require "parts.style"

return {
  size = { 18, 24 },
  frames = 3,
  headings = 24,
  sunlit = true,
  keep_details = true,
  cast_shadow = true,
  mount = { 9, 15 },
  anims = style.driving,

  draw = function(c, frame)
    for _, y in ipairs { 3, 16 } do style.pair(vehicle.wheel, c, 1, y, 3, 5, { frame = frame }) end
    c:layer(function() c:rect(6, 1, 6, 1, "silver"):outline() end) -- the bumper
    vehicle.hull(c, 4, 2, 10, 21, { nose = { 2, 5 }, tail = { 1, 2 } })
    c:rect(7, 3, 4, 4, "team_light"):rect(8, 2, 2, 5, "white"):rect(8, 19, 2, 3, "white")
    style.headlamps(c, 6, 3)
    style.glass(c, 6, 8, 6, 2)
    style.ring(c, 9, 15, 3)
  end,
}
