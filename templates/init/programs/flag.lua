---@type Program
return {
  size = { 18, 22 },
  frames = 6,
  fps = 10,
  pivot = { 2.5, 21 },

  -- t runs from 0 towards 1 over the frames, so a wave of t loops without a jump.
  draw = function(c, frame, t)
    for x = 0, 12 do
      local phase = 2 * math.pi * (x / 12 - t)
      local lift = math.sin(phase) * math.min(x / 4, 1.3)
      local slope = math.cos(phase)
      c:rect(3 + x, 4.5 + lift, 1, 7, slope > 0.6 and "team_dark" or slope < -0.6 and "team_light" or "team")
    end
    c:line(2, 2, 2, 20, "silver"):pixel(2, 1, "yellow")
    c:outline()
  end,
}
