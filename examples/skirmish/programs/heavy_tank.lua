local vehicle = require "kiln.vehicle"
local style = require "parts.style"

return {
  size = { 32, 38 },
  frames = 3,
  headings = 24,
  sunlit = true,
  keep_details = true,
  cast_shadow = true,
  mount = { 16, 18 },
  anims = style.driving,

  draw = function(c, frame)
    c:rect(11, 33, 3, 3, "steel"):mirror():outline() -- the exhausts
    for _, y in ipairs { 1, 22 } do style.pair(vehicle.tread, c, 1, y, 7, 15, { frame = frame }) end
    for _, y in ipairs { 7, 24 } do -- track guards
      style.pair(vehicle.hull, c, 1, y, 7, 7, { color = "team_dark", nose = { 1, 1 } })
    end
    vehicle.hull(c, 7, 3, 18, 31, { nose = { 2, 2 }, tail = { 2, 2 } })
    c:rect(9, 4, 14, 4, "team_light"):rect(8, 9, 16, 17, "team_dark")
    c:rect(14, 5, 4, 1, "night")
    style.headlamps(c, 10, 5)
    style.ring(c, 16, 18, 7)
    style.pair(vehicle.panel, c, 10, 27, 5, 5, { color = "team_darkest", slats = "steel" })
  end,
}
