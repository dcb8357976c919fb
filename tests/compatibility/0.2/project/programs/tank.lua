-- Each file in this folder is a sprite, named after the file. Bake them all with: spritekiln bake -o out
local tread = require "parts.tread"

---@type Program
return {
  size = { 22, 26 },
  frames = 3,
  headings = 24,      -- draw it facing up, and the bake turns it
  mount = { 11, 12 }, -- where the turret's pivot sits

  draw = function(c, frame)
    tread(c, 1, 1, 5, 24, frame)
    c:mirror():outline()
    c:layer(function() -- so that the light and the outline follow the hull alone
      c:round_rect(5, 3, 12, 20, 2, "team"):rim_light():outline()
    end)
    c:stripes(8, 18, 6, 3, { "team_darkest", "team_light" })
    c:pixel(7, 5, "yellow"):pixel(14, 5, "yellow")
  end,
}
