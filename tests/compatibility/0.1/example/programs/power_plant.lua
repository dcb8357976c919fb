-- sheets/power_plant.png overrides this drawing.
local building = require "parts.building"

return {
  size = { 48, 48 },
  frames = 4,
  pivot = { 24, 34 },
  anims = { idle = { frames = { 0, 1, 2, 3 }, fps = 6 } },

  draw = function(c, _, t)
    building.pad(c, 2, 22, 44, 24)
    c:layer(function() -- the cooling tower
      c:polygon({ { 25, 16 }, { 39, 16 }, { 38, 23 }, { 42, 35 }, { 22, 35 }, { 26, 23 } }, "silver")
      c:ellipse(22, 31, 21, 10, "silver")
      c:inside(function() c:ellipse(22, 19, 21, 8, "team"):ellipse(22, 15, 21, 8, "silver") end)
      c:polygon({ { 36, 16 }, { 35, 24 }, { 37, 41 }, { 44, 41 }, { 44, 16 } }, "darker")
      c:line(28, 20, 28, 24, "lighter"):line(27, 25, 25, 36, "lighter")
      c:ellipse(25, 12, 15, 8, "ice"):ellipse(27, 14, 11, 4, "charcoal"):outline():shadow(2, 1)
    end)
    building.block(c, 5, 24, 20, 9, 10, "team", "silver")
    for x = 8, 20, 6 do -- coils
      c:layer(function() c:stripes(x, 21, 3, 8, { "tan", "brown" }):rect(x, 20, 3, 2, "ice"):outline() end)
    end
    building.door(c, 7, 36, 6, 7)
    c:rect(16, 35, 7, 7, "night")
    c:stamp(picture("..yy.\n.yy..\nyyyyy\n..yy.\n.yy..", { y = "yellow" }), 17, 36)
    c:recolor("shadow", "clear")
    building.smoke(c, 33, 13, t)
  end,
}
