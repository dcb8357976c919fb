local vehicle = require "kiln.vehicle"
local style = require "parts.style"

return {
  size = { 12, 20 },
  frames = 3,
  headings = 24,
  sunlit = true,
  keep_details = true,
  altitude = 1,
  pivot = { 6, 14 },
  anims = style.gunnery,

  draw = function(c, frame)
    style.pair(vehicle.barrel, c, 4, 1, 1, 10, { recoil = style.recoil(frame, 3), color = "ice" })
    vehicle.hull(c, 2, 10, 8, 8, { color = "silver", tail = { 2, 2 } })
    c:rect(4, 13, 4, 3, "team")
  end,
}
