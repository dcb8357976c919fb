local building = require "parts.building"

return {
  size = { 72, 68 },
  frames = 4,
  pivot = { 36, 48 },
  anims = { idle = { frames = { 0, 1, 2, 3 }, fps = 6 } },

  draw = function(c, _, t)
    building.pad(c, 2, 30, 68, 36)
    for _, x in ipairs { 5, 49 } do -- the wings
      building.block(c, x, 30, 18, 17, 11, "team", "silver")
      c:rect(x + 2, 32, 14, 12, "team_dark", { border = 1 })
      building.window(c, x + 2, 50, 5)
      building.window(c, x + 11, 50, 5)
    end
    c:circle(58, 38, 5, "night"):circle(58, 38, 4, "steel") -- a fan
    for blade = 0, 1 do
      local angle = (blade + t) * math.pi / 2
      local dx, dy = 3.4 * math.cos(angle), 3.4 * math.sin(angle)
      c:line(58 - dx, 38 - dy, 58 + dx, 38 + dy, "ice")
    end
    c:layer(function() c:circle(13, 37, 4, "ice"):rim_light():outline():shadow(2, 1) end) -- a radome
    building.block(c, 22, 26, 28, 17, 18, "silver", "ice")
    c:rect(22, 45, 28, 7, "team"):rect(22, 51, 28, 1, "team_dark")
    c:stamp(picture("..y..\nyyyyy\n.yyy.\n.y.y.", { y = "yellow" }), 33, 46)
    building.door(c, 31, 54, 10, 7)
    building.window(c, 24, 54, 5)
    building.window(c, 43, 54, 5)
    c:stripes(30, 62, 12, 2, { "ice", "steel" })
    building.block(c, 27, 16, 18, 9, 14, "team", "silver") -- the tower
    c:rect(29, 18, 14, 5, "team_light")
    for x = 28, 40, 6 do building.window(c, x, 27, 4) end
    c:rect(27, 33, 18, 2, "team")
    building.sandbags(c, 6, 61, 4)
    building.sandbags(c, 47, 61, 4)
    c:recolor("shadow", "clear")
    building.flag(c, 35, 3, 18, t)
  end,
}
