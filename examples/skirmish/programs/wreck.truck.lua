local vehicle = require "kiln.vehicle"
local wreck = require "parts.wreck"

return {
  size = { 22, 34 },
  headings = 24,
  sunlit = true,
  keep_details = true,
  cast_shadow = true,

  draw = function(c)
    for _, at in ipairs { { 3, 4 }, { 3, 26 }, { 16, 19 }, { 18, 27 } } do vehicle.wheel(c, at[1], at[2], 3, 5) end
    vehicle.hull(c, 6, 1, 10, 13, { color = "steel", nose = { 2, 5 } })
    c:rect(7, 7, 8, 2, "night"):pixel(8, 7, "cyan"):rect(8, 2, 3, 3, "brown")
    vehicle.hull(c, 5, 15, 12, 17, { color = "brown", nose = { 0, 0 } })
    wreck.hole(c, 11, 25, 3)
    c:layer(function() -- the hoops, and a scrap of tarpaulin
      c:rect(5, 17, 12, 1, "silver"):line(5, 21, 10, 20, "silver"):rect(5, 30, 6, 2, "sand"):outline()
    end)
  end,
}
