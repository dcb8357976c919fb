local building = require "parts.building"

return {
  size = { 48, 48 },
  frames = 4,
  pivot = { 24, 34 },
  anims = { idle = { frames = { 0, 1, 2, 3 }, fps = 6 } },

  draw = function(c, _, t)
    building.pad(c, 2, 22, 44, 24)
    for _, x in ipairs { 5, 22 } do -- two huts with arched roofs
      c:layer(function()
        c:round_rect(x, 16, 15, 23, 6, "team")
        c:rect(x + 2, 16, 4, 23, "lighter"):rect(x + 11, 16, 4, 23, "darker")
        for y = 20, 26, 5 do c:ellipse(x - 1, y, 17, 12, "darker"):ellipse(x - 1, y + 1, 17, 12, "lighter") end
        c:ellipse(x, 29, 15, 14, "team_darkest"):ellipse(x, 30, 15, 14, "sand"):rect(x, 37, 15, 4, "sand")
        c:rect(x, 40, 15, 1, "tan"):rect(x, 41, 15, 4, "clear"):outline():shadow(2, 1)
      end)
      building.door(c, x + 5, 34, 5, 7)
      c:rect(x + 2, 35, 2, 2, "ocean"):rect(x + 11, 35, 2, 2, "ocean"):rect(x + 4, 42, 7, 1, "silver")
    end
    building.block(c, 39, 34, 5, 3, 4, "tan", "brown") -- a crate
    c:recolor("shadow", "clear")
    building.flag(c, 38, 6, 25, t)
  end,
}
