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

function building.door(c, x, y, w, h)
  c:rect(x, y, w, h, "night"):rect(x + 1, y + 1, w - 2, h - 1, "team_dark"):rect(x + 1, y + 1, w - 2, 1, "team")
end

-- An upright tank whose lid starts at x, y, with a band of the team's colour.
function building.silo(c, x, y, w, height)
  local lid = w * 2 // 3
  c:layer(function()
    c:ellipse(x, y + height, w, lid, "silver"):rect(x, y + lid // 2, w, height, "silver")
    c:ellipse(x, y + 6, w, lid, "team"):rect(x, y + lid // 2, w, 6, "team"):ellipse(x, y + 3, w, lid, "silver")
    c:rect(x, y + lid // 2, w, 3, "silver")
    c:rect(x + w - w // 3, y, w // 3, height + lid, "darker"):rect(x + 1, y, 2, height + lid, "lighter")
    c:ellipse(x, y + 1, w, lid, "steel"):ellipse(x, y, w, lid, "ice")
    c:ellipse(x + w // 2 - 2, y + lid // 2 - 2, 5, 4, "steel"):rect(x + w // 2 - 1, y + lid // 2 - 1, 3, 1, "white")
    c:outline():shadow(2, 1)
  end)
end

-- Three puffs that rise from x, y and drift left. They loop as t goes from 0 to 1.
function building.smoke(c, x, y, t)
  for puff = 2, 0, -1 do
    local age = (puff + t) / 3
    c:layer(function()
      local radius = 1.5 + 2.4 * math.sin(age * 2.7)
      c:circle((x - 13 * age * age) // 1, (y - 7 * age) // 1, radius, "ice"):rim_light():outline("steel")
    end)
  end
end

-- A flag on a pole whose top is x, y. It ripples once as t goes from 0 to 1.
function building.flag(c, x, y, height, t)
  c:layer(function()
    for fold = 0, 3 do
      local wave = math.sin(2 * math.pi * (fold / 4 - t))
      c:rect(x + 1 + 2 * fold, y + 1 + (wave + 0.5) // 1, 2, 5, wave < -0.5 and "team_light" or "team")
    end
    c:rect(x, y, 1, height, "ice"):pixel(x, y, "yellow"):outline()
  end)
end

function building.sandbags(c, x, y, count)
  for bag = 0, count - 1 do
    c:layer(function() c:rect(x + 5 * bag, y, 4, 2, "tan"):rect(x + 5 * bag, y, 3, 1, "sand"):outline() end)
  end
end

return building
