return {
  size = { 26, 28 },
  frames = 8,
  pivot = { 13, 20 },
  anims = { default = { frames = { 0, 1, 2, 3, 4, 5, 6, 7 }, fps = 14, play = "once" } },
  draw = function(c, frame, t)
    local reach = 4 + frame
    c:ellipse(13 - reach, 20 - reach // 2, reach * 2, reach // 2 * 2, t < 0.6 and "ice" or "sky", { border = 1 })
    local lift = math.sin(math.pi * (0.12 + t))
    c:layer(function()
      for jet = -2, 2 do
        local x, h = 13 + jet * (1.4 + t * 2.2), lift * (15 - math.abs(jet) * 4)
        if t < 0.5 then c:polygon({ { x, 20 - h }, { 14 + jet, 20 }, { 11 + jet, 20 } }, "cyan") end
        c:circle(x, 20 - h, 2.2 - t * 1.4, "ice")
      end
      c:rim_light { light = "white", dark = "sky" }
    end)
  end,
}
