local vehicle = require "kiln.vehicle"
local style = require "parts.style"

return {
  size = { 28, 36 },
  frames = 3,
  headings = 24,
  sunlit = true,
  keep_details = true,
  cast_shadow = "apart",
  altitude = 12,
  pivot = { 14, 18 },
  anims = { idle = { frames = { 0 } }, moving = { frames = { 1, 2 }, fps = 15 } },

  draw = function(c, frame)
    if frame > 0 then -- the afterburner
      c:ellipse(12, 27, 4, 4 + 2 * frame, "orange"):rect(13, 29, 2, 1 + 2 * frame, "yellow"):rect(13, 30, 2, 1, "white")
    end
    c:layer(function() c:rect(4, 15, 1, 6, "ice"):pixel(4, 14, "rose"):mirror():outline() end) -- missiles
    style.symmetric(c, { { 13, 23 }, { 11, 24 }, { 7, 28 }, { 7, 29 }, { 13, 28 } }, "team")
    style.symmetric(c, { { 13, 9 }, { 10, 12 }, { 1, 21 }, { 1, 23 }, { 13, 22 } }, "team")
    c:rect(6, 19, 2, 2, "white"):rect(20, 19, 2, 2, "white")
    vehicle.hull(c, 11, 1, 6, 28, { color = "silver", nose = { 2, 8 }, tail = { 1, 3 } })
    c:rect(13, 16, 2, 11, "team"):rect(13, 1, 2, 2, "iron")
    style.glass(c, 13, 8, 2, 5)
  end,
}
