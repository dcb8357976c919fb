-- Buildings are seen from above and a little to the south, so each shows a roof and one wall.
local building = {}

-- The concrete that a building stands on.
function building.pad(c, x, y, w, h)
  c:layer(function()
    c:round_rect(x, y + 1, w, h - 1, 2, "charcoal")
    c:layer(function() c:round_rect(x, y, w, h - 1, 2, "gray"):rim_light { dark = false } end)
    c:outline()
  end)
end

-- A box whose roof is w by h, above a wall of the given height.
function building.block(c, x, y, w, h, height, roof, wall)
  c:layer(function()
    c:rect(x, y, w, h, roof):rim_light { dark = false }
    c:rect(x, y + h, w, height, wall)
    c:rect(x, y + h - 1, w, 1, "lighter"):rect(x, y + h, w, 1, "darker")
    c:outline():shadow(2, 1)
  end)
end

function building.window(c, x, y, w)
  c:rect(x, y, w, 3, "night"):rect(x, y + 1, w, 2, "ocean"):rect(x, y + 1, w - 1, 1, "cyan"):pixel(x, y + 1, "white")
end

function building.hazard(c, x, y, w, h)
  c:stripes(x, y, w, h, { "yellow", "night" }, { width = 2, run = "rising" })
end

return building
