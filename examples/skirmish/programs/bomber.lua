local vehicle = require "kiln.vehicle"
local style = require "parts.style"

return {
  size = { 46, 36 },
  frames = 2,
  headings = 24,
  sunlit = true,
  keep_details = true,
  cast_shadow = "apart",
  altitude = 14,
  pivot = { 23, 15 },
  anims = { idle = { frames = { 0, 1 }, fps = 15 }, moving = { frames = { 0, 1 }, fps = 20 } },

  draw = function(c, frame)
    style.symmetric(c, { { 22, 28 }, { 14, 31 }, { 14, 33 }, { 22, 33 } }, "team")
    style.symmetric(c, { { 22, 10 }, { 3, 14 }, { 1, 16 }, { 1, 18 }, { 22, 20 } }, "team")
    c:rect(4, 15, 2, 3, "white"):rect(40, 15, 2, 3, "white")
    for _, engine in ipairs { { 8, 10 }, { 14, 8 } } do
      local x, y = engine[1], engine[2]
      style.pair(vehicle.hull, c, x, y, 3, 7, { color = "silver", nose = { 0, 0 }, tail = { 1, 1 } })
      c:layer(function() c:rect(x - 1 + frame, y - 2, 5 - 2 * frame, 1, frame == 0 and "ice" or "white"):mirror() end)
    end
    vehicle.hull(c, 20, 1, 6, 34, { color = "silver", nose = { 2, 3 }, tail = { 2, 12 } })
    c:rect(22, 12, 2, 9, "team"):rect(22, 27, 2, 7, "team_light")
    style.glass(c, 21, 5, 4, 2)
  end,
}
