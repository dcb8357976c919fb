local building = require "parts.building"

return {
  size = { 72, 56 },
  frames = 4,
  pivot = { 36, 38 },
  anims = { idle = { frames = { 0, 1, 2, 3 }, fps = 6 } },

  draw = function(c, frame, t)
    building.pad(c, 2, 22, 68, 32)
    building.silo(c, 5, 12, 16, 18)
    building.silo(c, 22, 17, 13, 14)
    c:layer(function() -- the flare stack
      c:stripes(60, 12, 3, 18, { "ice", "red" }, { width = 3 }):rect(62, 12, 1, 18, "darker"):outline()
    end)
    c:layer(function()
      local lean, tall = ({ 0, 1, 0, -1 })[frame + 1], ({ 8, 6, 7, 6 })[frame + 1]
      c:polygon({ { 59, 9 }, { 61 + lean, 10 - tall }, { 63, 8 }, { 62, 10 }, { 60, 10 } }, "orange")
      c:rect(60, 8, 2, 3, "yellow"):pixel(61, 10, "white")
    end)
    building.block(c, 39, 21, 27, 11, 10, "team", "silver")
    c:rect(42, 23, 12, 6, "night"):stripes(43, 24, 10, 4, { "steel", "charcoal" }, { run = "vertical" })
    building.window(c, 41, 35, 5)
    building.hazard(c, 49, 33, 15, 2)
    c:rect(49, 35, 15, 7, "night"):rect(51, 40, 11, 2, "orange")
    c:rect(49, 43, 15, 8, "iron"):rect(49, 43, 1, 8, "yellow"):rect(63, 43, 1, 8, "yellow") -- the unloading bay
    c:layer(function() c:rect(8, 45, 37, 4, "charcoal"):rect(8, 49, 37, 1, "silver"):outline() end) -- the conveyor
    for x = 42 - 2 * frame, 8, -8 do c:rect(x, 46, 3, 2, "orange"):rect(x, 45, 2, 2, "yellow") end
    building.block(c, 5, 42, 8, 5, 4, "team", "steel")
    building.block(c, 41, 44, 5, 4, 3, "team", "steel")
    c:recolor("shadow", "clear")
  end,
}
