local vehicle = require "kiln.vehicle"
local style = require "parts.style"

return {
  size = { 14, 28 },
  frames = 3,
  headings = 24,
  sunlit = true,
  keep_details = true,
  altitude = 1,
  pivot = { 7, 20 },
  anims = style.gunnery,

  draw = function(c, frame)
    vehicle.barrel(c, 6, 1, 2, 14, { recoil = style.recoil(frame, 3), brake = 2 })
    vehicle.piece(c, function() c:rect(5, 12, 4, 3, "steel") end) -- the mantlet
    vehicle.piece(c, function() c:rect(4, 24, 6, 3, "silver") end) -- a locker
    vehicle.hull(c, 1, 15, 12, 10, { nose = { 3, 4 } })
    c:polygon({ { 5, 16 }, { 8, 16 }, { 10, 19 }, { 10, 22 }, { 3, 22 }, { 3, 19 } }, "team_light") -- the roof
    style.hatch(c, 6, 19)
    c:rect(4, 18, 2, 1, "team_darkest")
  end,
}
