local vehicle = require "kiln.vehicle"
local style = require "parts.style"

return {
  size = { 10, 18 },
  frames = 3,
  headings = 24,
  sunlit = true,
  keep_details = true,
  altitude = 1,
  pivot = { 5, 13 },
  anims = style.gunnery,

  draw = function(c, frame)
    vehicle.barrel(c, 4, 3, 2, 8, { recoil = style.recoil(frame, 2) })
    vehicle.piece(c, function() c:circle(5, 13, 3, "ice") end)
    c:rect(4, 12, 2, 2, "team")
    if frame == 1 then c:ellipse(3, 1, 4, 4, "yellow"):rect(4, 2, 2, 3, "white") end
  end,
}
