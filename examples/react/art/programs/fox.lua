-- The left half is drawn, then mirrored and lit from the top left.
palette { fur = "#df7126", fur_light = "#f09a48", fur_dark = "#ac4c24", ivory = "#f6eed6", ash = "#cfc6bc" }

return {
  size = { 48, 48 },
  draw = function(c)
    local function part(draw) c:layer(function() draw() c:mirror():rim_light():outline() end) end
    part(function()
      c:ellipse(5, 37, 38, 24, "iron"):polygon({ { 16, 36 }, { 23, 36 }, { 23, 47 }, { 21, 47 } }, "ash")
      c:line(14, 39, 20, 47, "steel", { thickness = 2 })
    end)
    part(function()
      c:polygon({ { 8, 1 }, { 15, 5 }, { 21, 13 }, { 10, 20 }, { 7, 9 } }, "fur")
      c:polygon({ { 10, 6 }, { 16, 12 }, { 11, 16 } }, "charcoal"):line(11, 12, 13, 15, "ivory")
    end)
    c:layer(function()
      c:ellipse(9, 11, 30, 24, "fur")
      c:polygon({ { 10, 21 }, { 3, 28 }, { 7, 29 }, { 5, 32 }, { 13, 34 }, { 21, 39 }, { 23, 39 }, { 23, 21 } }, "fur")
      c:inside(function()
        c:ellipse(17, 13, 14, 5, "fur_light"):rect(22, 17, 2, 12, "fur_light")
        c:polygon({ { 2, 29 }, { 12, 26 }, { 18, 28 }, { 21, 32 }, { 23, 32 }, { 23, 40 }, { 4, 36 } }, "ivory")
        c:line(10, 33, 20, 38, "ash"):line(19, 24, 20, 29, "fur_dark"):line(14, 18, 17, 19, "fur_dark")
        c:rect(15, 22, 4, 3, "night"):line(13, 21, 17, 21, "night"):pixel(16, 22, "white")
        c:rect(21, 30, 3, 2, "night"):rect(22, 32, 2, 1, "night"):pixel(23, 33, "night")
        c:line(20, 35, 22, 34, "night"):pixel(19, 34, "night")
      end)
      c:mirror():rim_light():outline()
    end)
  end,
}
