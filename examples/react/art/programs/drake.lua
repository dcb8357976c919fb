-- The left half is drawn, then mirrored and lit from the top left.
palette { hide = "#3f8fd0", hide_light = "#6cb8e8", hide_dark = "#2f62a4", hide_deep = "#273f78", ivory = "#f6eed6" }

return {
  size = { 48, 48 },
  draw = function(c)
    local function part(draw) c:layer(function() draw() c:mirror():rim_light():outline() end) end
    part(function()
      c:ellipse(5, 39, 38, 20, "hide_dark"):rect(15, 28, 18, 16, "hide_dark")
      c:stripes(19, 38, 5, 10, { "silver", "silver", "steel" }):pixel(11, 44, "hide"):pixel(15, 42, "hide")
    end)
    part(function()
      c:polygon({ { 2, 16 }, { 13, 18 }, { 14, 30 }, { 5, 31 }, { 8, 27 }, { 2, 24 }, { 7, 21 } }, "hide_light")
      c:line(5, 18, 12, 22, "hide_dark"):line(5, 24, 12, 25, "hide_dark"):line(8, 30, 12, 27, "hide_dark")
    end)
    part(function() c:polygon({ { 8, 1 }, { 12, 7 }, { 18, 10 }, { 14, 15 }, { 9, 10 }, { 7, 5 } }, "ivory") end)
    part(function() c:polygon({ { 23, 3 }, { 23, 10 }, { 20, 10 } }, "hide_dark") end)
    c:layer(function()
      c:ellipse(11, 8, 26, 23, "hide"):round_rect(15, 22, 18, 17, 5, "hide")
      c:inside(function()
        c:rect(22, 11, 2, 2, "hide_dark"):rect(22, 15, 2, 1, "hide_dark"):line(16, 12, 19, 11, "hide_light")
        c:polygon({ { 13, 17 }, { 20, 20 }, { 19, 23 }, { 14, 22 } }, "hide_deep")
        c:rect(14, 19, 5, 3, "ivory"):rect(17, 19, 1, 3, "night"):line(13, 17, 20, 20, "night")
        c:line(13, 16, 20, 19, "hide_light"):line(13, 26, 16, 29, "hide_dark")
        c:rect(22, 20, 2, 6, "hide_light"):ellipse(18, 25, 12, 7, "hide_light"):rect(20, 28, 2, 2, "hide_deep")
        c:rect(15, 35, 9, 4, "hide_dark"):line(15, 32, 17, 34, "night"):line(17, 34, 23, 34, "night")
        c:rect(18, 35, 2, 1, "ivory"):pixel(19, 36, "ivory"):pixel(22, 35, "ivory")
      end)
      c:mirror():rim_light():outline()
    end)
  end,
}
