---@type Program
return {
  size = { 12, 22 },
  frames = 3,
  headings = 24,
  pivot = { 6, 16 }, -- it turns about this point
  anims = {
    idle = { frames = { 0 } },
    fire = { frames = { 1, 2, 0 }, fps = 12, play = "once" },
  },

  draw = function(c, frame)
    local recoil = ({ 0, 3, 1 })[frame + 1]
    c:stripes(5, 1 + recoil, 2, 12, { "silver", "steel" }, { run = "vertical" })
    c:layer(function() c:circle(6, 16, 5, "team_light"):rim_light { dark = "team_dark" } end)
    c:circle(6, 16, 2, "team_dark")
    c:outline()
  end,
}
