local vehicle = require "kiln.vehicle"
local style = require "parts.style"

return {
  size = { 24, 30 },
  frames = 3,
  headings = 24,
  sunlit = true,
  keep_details = true,
  cast_shadow = true,
  mount = { 12, 13 },
  anims = style.driving,

  draw = function(c, frame)
    c:rect(8, 26, 2, 2, "steel"):mirror():outline() -- the exhausts
    style.pair(vehicle.tread, c, 1, 1, 5, 28, { frame = frame })
    style.pair(vehicle.hull, c, 1, 9, 4, 12, { color = "team_dark", nose = { 0, 0 }, tail = { 0, 0 } }) -- side skirts
    vehicle.hull(c, 5, 2, 14, 24, { nose = { 3, 3 } })
    c:polygon({ { 8, 3 }, { 15, 3 }, { 17, 5 }, { 6, 5 } }, "team_light") -- the sloped nose
    style.headlamps(c, 7, 4)
    c:rect(6, 7, 12, 13, "team_dark") -- a dark deck sets off the turret
    style.ring(c, 12, 13, 5)
    vehicle.panel(c, 8, 20, 8, 5, { color = "team_darkest", slats = "steel" })
  end,
}
