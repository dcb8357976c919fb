local vehicle = require "kiln.vehicle"
local style = require "parts.style"

return {
  size = { 18, 38 },
  frames = 3,
  headings = 24,
  sunlit = true,
  keep_details = true,
  altitude = 1,
  pivot = { 9, 29 },
  anims = style.gunnery,

  draw = function(c, frame)
    local recoil = style.recoil(frame, 5)
    vehicle.barrel(c, 8, 1, 2, 24, { recoil = recoil, brake = 3, color = "ice" })
    vehicle.barrel(c, 7, 16, 4, 10, { recoil = recoil // 2 }) -- the sleeve
    style.symmetric(c, { { 8, 23 }, { 5, 23 }, { 1, 27 }, { 1, 30 }, { 4, 30 }, { 4, 34 }, { 8, 34 } }, "team_light")
    c:rect(2, 29, 14, 1, "team")
    vehicle.piece(c, function() c:rect(7, 28, 4, 6 + recoil // 2, "silver") end) -- the breech
  end,
}
