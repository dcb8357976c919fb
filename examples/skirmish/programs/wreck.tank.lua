local vehicle = require "kiln.vehicle"
local wreck = require "parts.wreck"

return {
  size = { 28, 32 },
  headings = 24,
  sunlit = true,
  keep_details = true,
  cast_shadow = true,

  draw = function(c)
    local rusty = { colors = { "brown", "bark", "charcoal" } }
    vehicle.tread(c, 3, 2, 5, 28, rusty)
    vehicle.tread(c, 20, 2, 5, 13, rusty)
    vehicle.tread(c, 22, 21, 5, 9, rusty) -- a thrown track
    vehicle.hull(c, 7, 3, 14, 24, { color = "steel", nose = { 3, 3 } })
    c:rect(10, 4, 8, 2, "silver")
    wreck.hole(c, 15, 11, 3)
    vehicle.piece(c, function() c:line(9, 19, 5, 13, "silver", { thickness = 2 }):line(5, 13, 2, 12, "silver") end)
    vehicle.piece(c, function() c:polygon({ { 8, 19 }, { 13, 17 }, { 17, 22 }, { 11, 27 }, { 8, 24 } }, "silver") end)
    c:circle(12, 22, 2, "brown"):rect(11, 21, 2, 2, "night")
  end,
}
