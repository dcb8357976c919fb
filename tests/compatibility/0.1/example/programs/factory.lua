-- sheets/factory.png overrides this drawing. Delete the sheet, and the bake falls back on this.
local building = require "parts.building"

return {
  size = { 48, 48 },
  frames = 4,
  anims = { idle = { frames = { 0, 1, 2, 3 }, fps = 6 } },
  pivot = { 24, 34 },

  draw = function(c, frame, t)
    building.pad(c, 2, 22, 44, 24)

    building.block(c, 34, 26, 9, 7, 8, "silver", "steel") -- the boiler house
    building.window(c, 36, 36, 5)
    c:layer(function()
      c:rect(36, 16, 5, 14, "brown"):rect(36, 19, 5, 2, "sand"):rim_light()
      c:rect(35, 14, 7, 3, "steel"):rect(35, 14, 7, 1, "silver"):rect(36, 15, 5, 1, "night")
      c:outline()
    end)

    building.block(c, 5, 15, 28, 16, 11, "team", "silver")
    for x = 5, 26, 7 do -- a saw-tooth roof, glazed on its steep side
      c:rect(x, 15, 2, 15, "team_light"):rect(x + 4, 15, 1, 15, "team_dark"):rect(x + 5, 15, 2, 16, "night")
      c:stripes(x + 5, 16, 1, 14, { "ice", "cyan", "cyan", "ocean", "night" })
    end

    building.hazard(c, 10, 32, 18, 2)
    c:rect(10, 34, 18, 8, "night"):stripes(11, 34, 16, 4, { "steel", "iron" })
    c:rect(11, 40, 16, 2, "bark"):rect(14, 41, 10, 1, "orange") -- the glow of the works
    c:rect(10, 43, 18, 1, "steel")
    c:pixel(7, 34, "yellow"):pixel(30, 34, "yellow"):pixel(7, 35, "steel"):pixel(30, 35, "steel")

    c:recolor("shadow", "clear") -- what missed the pad
    building.smoke(c, 39, 13, t)
  end,
}
