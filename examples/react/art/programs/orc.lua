-- The left half is drawn, then mirrored and lit from the top left.
palette { skin = "#62a83c", skin_light = "#8ccb58", skin_dark = "#3f7a38", skin_deep = "#2c5234", ivory = "#f6eed6" }

return {
  size = { 48, 48 },
  draw = function(c)
    local function part(draw) c:layer(function() draw() c:mirror():rim_light():outline() end) end
    part(function() c:ellipse(8, 33, 32, 26, "skin_dark"):ellipse(11, 42, 26, 14, "iron") end)
    part(function()
      c:polygon({ { 3, 38 }, { 3, 31 }, { 8, 36 } }, "silver")
      c:ellipse(1, 36, 14, 16, "gray"):rect(2, 44, 12, 1, "iron"):pixel(7, 40, "ice")
    end)
    part(function()
      c:polygon({ { 2, 13 }, { 12, 18 }, { 12, 27 }, { 6, 23 } }, "skin"):line(6, 18, 10, 23, "skin_deep")
    end)
    part(function() c:ellipse(20, 1, 8, 9, "charcoal"):rect(21, 5, 6, 1, "steel") end)
    c:layer(function()
      c:ellipse(11, 6, 26, 26, "skin"):round_rect(10, 22, 28, 17, 7, "skin")
      c:inside(function()
        c:rect(10, 35, 14, 4, "skin_dark"):ellipse(15, 9, 18, 6, "skin_light"):rect(22, 6, 2, 4, "charcoal")
        c:polygon({ { 13, 16 }, { 22, 19 }, { 22, 23 }, { 14, 22 } }, "skin_dark")
        c:rect(15, 19, 6, 3, "ivory"):rect(18, 19, 2, 3, "night")
        c:line(13, 16, 21, 19, "night", { thickness = 2 })
        c:rect(22, 22, 2, 3, "skin_light"):rect(20, 26, 4, 1, "skin_dark"):rect(21, 25, 2, 1, "skin_deep")
        c:line(12, 25, 14, 25, "skin_light"):line(17, 31, 23, 31, "night"):line(14, 33, 16, 31, "night")
        c:rect(18, 32, 6, 1, "skin_light"):rect(20, 34, 4, 1, "skin_dark")
      end)
      c:layer(function() c:polygon({ { 15, 26 }, { 17, 31 }, { 15, 31 } }, "ivory"):outline("skin_deep") end)
      c:mirror():rim_light():outline()
    end)
  end,
}
