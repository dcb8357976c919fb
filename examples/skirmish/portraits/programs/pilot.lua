palette {
  skin = "#b47a50", skin_light = "#d09a68", skin_dark = "#8c5a3c", skin_deep = "#5c3828",
  cloth = "#2f8fb0", cloth_light = "#62bfd4", cloth_dark = "#275f84",
}
local head = require "parts.head"

return {
  size = { 48, 48 },
  draw = function(c)
    head.piece(c, function()
      c:polygon({ { 4, 47 }, { 6, 41 }, { 16, 37 }, { 23, 37 }, { 23, 47 } }, "cloth")
      c:inside(function() c:rect(11, 36, 3, 12, "charcoal"):rect(11, 43, 3, 2, "silver") end)
    end)
    head.piece(c, function() c:ellipse(9, 2, 30, 30, "cloth_dark") end)
    c:rect(23, 42, 2, 6, "cloth_dark")
    head.neck(c)
    head.piece(c, function() c:round_rect(16, 38, 16, 4, 2, "ice"):rect(19, 40, 5, 1, "silver") end)
    head.face(c, "plum", function() c:rect(14, 15, 10, 2, "skin_dark") end)
    head.piece(c, function()
      c:ellipse(9, 2, 30, 30, "cloth"):rect(14, 14, 10, 22, "clear"):rect(0, 29, 24, 8, "clear")
      c:inside(function() c:ellipse(14, 4, 8, 4, "cloth_light"):rect(22, 2, 2, 8, "ice") end)
    end)
    head.piece(c, function()
      c:round_rect(13, 9, 22, 6, 2, "charcoal"):rect(15, 10, 7, 3, "iron")
    end)
    c:line(17, 12, 19, 10, "silver"):line(28, 12, 30, 10, "steel")
    head.piece(c, function() c:round_rect(7, 19, 6, 10, 2, "gray"):rect(9, 22, 2, 4, "charcoal") end)
    c:layer(function() c:line(11, 30, 15, 33, "steel"):rect(16, 33, 3, 2, "charcoal"):outline() end)
  end,
}
