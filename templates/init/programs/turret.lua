---@type Program
return {
  size = { 12, 22 },
  frames = 3,
  headings = 24,
  pivot = { 6, 16 }, -- it turns about this point
  sunlit = true,
  altitude = 1,      -- a short shadow on the hull
  keep_details = true,
  anims = {
    idle = { frames = { 0 } },
    fire = { frames = { 1, 2, 0 }, fps = 12, play = "once" },
  },

  draw = function(c, frame)
    local recoil = ({ 0, 3, 1 })[frame + 1]
    c:rect(5, 1 + recoil, 2, 12, "silver"):rim_light { light = false }
    c:layer(function() c:circle(6, 16, 5, "team_light"):rim_light { width = 2 } end)
    c:circle(6, 16, 2, "team_dark")
    c:outline()
  end,
}
