palette {
  skin = "#e0a578", skin_light = "#f2c69c", skin_dark = "#bb7c56", skin_deep = "#84503a",
  cloth = "#b83a3a", cloth_light = "#dc5f55", cloth_dark = "#7c2534",
}
local head = require "parts.head"

return {
  size = { 48, 48 },
  draw = function(c)
    head.piece(c, function() c:polygon({ { 3, 47 }, { 4, 41 }, { 15, 37 }, { 23, 37 }, { 23, 47 } }, "iron") end)
    head.neck(c)
    head.piece(c, function() c:polygon({ { 3, 41 }, { 11, 38 }, { 12, 40 }, { 4, 43 } }, "cloth"):pixel(9, 40, "yellow") end)
    c:rect(21, 42, 6, 6, "silver"):rect(23, 42, 2, 6, "charcoal")
    head.piece(c, function()
      c:polygon({ { 17, 35 }, { 20, 41 }, { 20, 46 }, { 14, 41 }, { 15, 37 } }, "cloth"):rect(16, 39, 2, 1, "yellow")
    end)
    head.face(c, "iron", function()
      c:rect(14, 14, 2, 6, "steel"):pixel(14, 20, "gray"):rect(16, 15, 8, 2, "skin_dark")
      c:rect(20, 28, 4, 2, "steel"):rect(19, 29, 1, 3, "gray"):rect(20, 30, 3, 1, "gray"):rect(21, 28, 2, 1, "silver")
    end)
    c:layer(function()
      c:ellipse(12, 2, 27, 12, "cloth"):ellipse(31, 7, 10, 10, "cloth"):rect(13, 8, 22, 5, "cloth")
      c:inside(function()
        c:ellipse(16, 3, 14, 4, "cloth_light"):line(25, 11, 33, 11, "cloth_dark"):ellipse(32, 12, 9, 6, "cloth_dark")
      end)
      c:rim_light { light = "cloth_light", dark = "cloth_dark" }:rect(13, 13, 20, 2, "charcoal"):outline()
    end)
    c:stamp(picture([[
      yyy
      yyt
      ytt
      .t.
    ]], { y = "yellow", t = "bronze" }), 17, 8)
  end,
}
