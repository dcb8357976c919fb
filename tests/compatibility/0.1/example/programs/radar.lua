local building = require "parts.building"

-- A bowl tipped towards the sky, turned by `angle` from facing the viewer.
local function dish(c, x, y, angle)
  local across, toward = math.sin(angle), math.cos(angle)
  -- The screen place of a point that is `side`, `up` and `out` from the middle of the rim.
  local function at(side, up, out)
    local ahead, height = out * 0.8 - up * 0.6, up * 0.8 + out * 0.6
    return { x + side * toward + ahead * across, y - height * 0.9 + (ahead * toward - side * across) * 0.3 }
  end
  local function disc(radius, out, color, nudge)
    local corners = {}
    for step = 1, 24 do
      local turn = (step + 0.5) * math.pi / 12
      local corner = at(radius * math.cos(turn), radius * math.sin(turn), out)
      corners[step] = { corner[1] + (nudge or 0), corner[2] + (nudge or 0) }
    end
    c:polygon(corners, color)
  end
  local function feed()
    local root, tip = at(0, 0, 1), at(0, 0, 8)
    c:line(root[1], root[2], tip[1], tip[2], "iron"):circle(tip[1] // 1, tip[2] // 1, 1, "rose")
  end

  c:layer(function()
    if toward > -0.3 then -- we see into the bowl
      disc(4, -1, "steel")
      disc(7, 0.5, "steel")
      disc(8.5, 2, "white")
      c:layer(function() -- the rim shades the side of the bowl nearest the light
        disc(7.2, 2, "silver")
        c:inside(function() disc(6.4, 2, "ice", 1.5) end)
        c:inside(function() disc(1.5, 0, "steel") end)
      end)
      feed()
    else
      feed()
      disc(8.5, 2, "ice")
      disc(7.4, 1, "silver")
      disc(4.5, -0.5, "steel")
      disc(1.5, -1.5, "iron")
    end
    c:outline()
  end)
end

return {
  size = { 48, 48 },
  frames = 16,
  anims = { idle = { frames = { 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15 } } },
  pivot = { 24, 34 },

  draw = function(c, frame, t)
    building.pad(c, 2, 22, 44, 24)
    building.block(c, 31, 28, 11, 7, 6, "silver", "steel") -- the generator
    c:stripes(33, 30, 7, 3, { "charcoal", "steel" }, { run = "vertical" })
    building.hazard(c, 33, 38, 9, 2)

    building.block(c, 6, 20, 24, 13, 9, "team", "silver")
    c:rect(8, 22, 20, 9, "team_dark", { border = 1 })
    building.window(c, 8, 35, 4)
    building.window(c, 24, 35, 4)
    building.door(c, 15, 35, 6, 7)
    c:rect(14, 43, 8, 1, "silver")

    c:line(39, 17, 39, 27, "night"):line(38, 17, 38, 27, "silver"):line(37, 17, 37, 27, "night") -- the mast
    c:layer(function() c:rect(38, 15, 1, 2, frame % 8 < 4 and "rose" or "bark"):outline() end)

    c:layer(function()
      c:round_rect(14, 24, 8, 5, 1, "silver"):rect(15, 28, 6, 1, "steel")
      c:stripes(16, 14, 4, 12, { "ice", "silver", "silver", "steel" }, { run = "vertical" })
      c:outline():shadow(2, 1)
    end)
    dish(c, 18, 14, 2 * math.pi * t)
  end,
}
