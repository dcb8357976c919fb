-- Six things from Pip's camp, one in each frame. The cloth is blue.
local function tent(c)
  c:line(20, 3, 20, 9, "brown"):polygon({ { 21, 3 }, { 26, 4 }, { 21, 6 } }, "yellow")
  c:polygon({ { 20, 9 }, { 37, 34 }, { 3, 34 } }, "blue")
  c:polygon({ { 20, 9 }, { 8, 34 }, { 3, 34 } }, "sky"):polygon({ { 20, 9 }, { 37, 34 }, { 32, 34 } }, "navy")
  c:inside(function() c:rect(0, 30, 40, 2, "sand") end)
  c:polygon({ { 20, 18 }, { 27, 34 }, { 13, 34 } }, "tan"):polygon({ { 20, 20 }, { 24, 34 }, { 16, 34 } }, "plum")
end

local function banner(c)
  c:rect(19, 5, 2, 30, "brown"):rect(20, 5, 1, 30, "bark"):rect(17, 33, 6, 2, "gray"):rect(19, 3, 2, 2, "yellow")
  c:layer(function()
    c:polygon({ { 14, 8 }, { 25, 8 }, { 25, 26 }, { 20, 22 }, { 19, 22 }, { 14, 26 } }, "blue")
    c:inside(function() c:rect(14, 8, 2, 20, "sky"):rect(24, 8, 2, 20, "navy"):rect(14, 8, 12, 1, "navy") end)
    c:round_rect(17, 12, 6, 3, 1, "white"):rect(19, 15, 2, 3, "sand"):rect(12, 7, 16, 1, "tan"):outline()
  end)
end

local function chest(c)
  c:round_rect(10, 20, 20, 10, 3, "brown"):rect(10, 26, 20, 9, "brown"):rect(13, 21, 14, 1, "tan")
  c:rect(10, 33, 20, 2, "bark"):rect(13, 20, 2, 15, "steel"):rect(25, 20, 2, 15, "steel"):rect(10, 26, 20, 1, "night")
  c:rect(18, 25, 4, 5, "yellow"):rect(19, 27, 2, 2, "bronze")
end

local function barrel(c)
  c:round_rect(13, 17, 14, 18, 3, "brown")
  c:inside(function()
    c:rect(15, 17, 2, 18, "tan"):rect(20, 17, 1, 18, "bark"):rect(24, 17, 3, 18, "bark")
    for _, y in ipairs { 22, 30 } do c:rect(13, y, 14, 2, "gray"):rect(14, y, 5, 1, "silver") end
  end)
  c:ellipse(14, 16, 12, 4, "tan"):rect(16, 17, 8, 2, "bark")
end

local function signpost(c)
  c:rect(18, 14, 3, 21, "brown"):rect(20, 14, 1, 21, "bark")
  c:layer(function()
    c:polygon({ { 11, 17 }, { 26, 17 }, { 29, 20 }, { 26, 23 }, { 11, 23 } }, "tan"):rim_light()
    c:rect(13, 19, 11, 1, "brown"):rect(13, 21, 7, 1, "brown"):outline()
  end)
end

local function fire(c)
  c:line(12, 33, 27, 30, "bark", { thickness = 3 }):line(12, 30, 27, 33, "brown", { thickness = 3 })
  c:polygon({ { 20, 15 }, { 22, 21 }, { 24, 19 }, { 25, 27 }, { 22, 30 }, { 17, 30 }, { 14, 26 }, { 16, 21 } }, "orange")
  c:polygon({ { 20, 22 }, { 22, 27 }, { 21, 30 }, { 18, 30 }, { 17, 27 } }, "yellow"):rect(19, 27, 2, 3, "white")
end

local things = { tent, banner, signpost, chest, barrel, fire }

return {
  size = { 42, 39 },
  frames = #things,
  draw = function(c, frame)
    things[frame + 1](c)
    c:outline()
  end,
}
