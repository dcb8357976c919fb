local style = require "parts.style"

local hatch = picture([[
  .nn.
  nisn
  nsgn
  .nn.
]], { n = "team_darkest", i = "ice", s = "silver", g = "steel" })

return {
  size = { 14, 28 },
  frames = 3,
  headings = 24,
  pivot = { 7, 20 },
  anims = { idle = { frames = { 0 } }, firing = { frames = { 1, 2, 0 }, fps = 12, play = "once" } },

  draw = function(c, frame)
    local recoil = ({ 0, 3, 1 })[frame + 1]
    c:stripes(6, 1 + recoil, 2, 14, { "silver", "steel" }, { run = "vertical" })
    c:stripes(5, 1 + recoil, 4, 2, { "ice", "silver", "steel", "iron" }, { run = "vertical" }) -- the muzzle brake
    c:outline()

    style.piece(c, function() c:rect(5, 12, 4, 3, "steel") end) -- the mantlet
    style.piece(c, function() c:rect(4, 24, 6, 3, "silver") end) -- a locker
    c:layer(function()
      c:polygon({ { 4, 15 }, { 6, 15 }, { 6, 24 }, { 2, 24 }, { 1, 23 }, { 1, 19 } }, "team"):mirror()
      c:rim_light { light = "team_lightest" }:outline()
    end)
    c:polygon({ { 5, 16 }, { 8, 16 }, { 10, 19 }, { 10, 22 }, { 3, 22 }, { 3, 19 } }, "team_light") -- the roof
    c:stamp(hatch, 6, 19)
    c:rect(4, 18, 2, 1, "team_darkest") -- the sight
  end,
}
