local vehicle = require "kiln.vehicle"
local style = require "parts.style"

return {
  size = { 28, 36 },
  frames = 3,
  headings = 24,
  sunlit = true,
  keep_details = true,
  cast_shadow = true,
  anims = style.driving,

  draw = function(c, frame)
    style.pair(vehicle.tread, c, 3, 13, 5, 21, { frame = frame })
    c:layer(function() c:rect(8, 6, 2, 5, "steel"):mirror():outline() end) -- the arms
    c:layer(function() -- the cutting drum
      c:stripes(2, 2, 24, 5, { "steel", "iron", "night" }, { offset = frame })
      for x = 5, 11, 3 do c:rect(x, 1, 1, 6, "ice") end -- the teeth
      c:rect(1, 1, 2, 7, "yellow"):rect(3, 7, 11, 1, "yellow")
      c:mirror():outline()
    end)
    vehicle.hull(c, 8, 10, 12, 8)
    style.glass(c, 10, 11, 8, 2)
    vehicle.hull(c, 5, 17, 18, 18, { tail = { 3, 3 } })
    vehicle.panel(c, 8, 20, 12, 12, { color = "bark" })
    for _, lump in ipairs { { 11, 23 }, { 16, 24 }, { 12, 28 }, { 17, 29 } } do -- ore in the hopper
      c:layer(function() c:circle(lump[1], lump[2], 2.4, "yellow"):rim_light { light = "white", dark = "orange" } end)
    end
  end,
}
