-- What is done after the turn.
local vehicle = require "kiln.vehicle"

return {
  size = { 20, 24 }, headings = 12, sunlit = true, keep_details = true,
  cast_shadow = "apart", altitude = 6, outer_outline = "team_darkest",
  points = { nose = { 10, 1 } }, hitboxes = { body = { 2, 6, 16, 16 } },
  draw = function(c)
    vehicle.barrel(c, 9, 1, 3, 8)
    c:layer(function() c:round_rect(2, 6, 16, 16, 2, "steel"):rim_light() end)
    c:layer(function() c:circle(10, 12, 4, "team"):rim_light { width = 2 } end)
    c:stripes(4, 17, 8, 3, { "night", "steel" }):rect(14, 17, 2, 2, c.sunlit and "yellow" or "red")
  end,
}
