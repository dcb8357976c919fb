-- Every drawing call.
palette { rust = "#803010" }
local hatch = picture([[
  .nn.
  nisn
]], { n = "night", i = "ice", s = "rust" })

return {
  size = { 24, 24 }, frames = 2, pivot = { 12, 20 }, mount = { 12, 4 }, fps = 4,
  anims = { blink = { frames = { 0, 1 }, durations = { 300, 50 }, play = "pingpong" } },
  draw = function(c, frame, t)
    c:round_rect(2, 2, 20, 20, 3, "team"):ellipse(4, 4, 7, 5, "lime", { border = 1 }):circle(8, 14, 3, "sky")
    c:inside(function()
      c:stripes(0, 18, c.width, 3, { "yellow", "night" }, { run = "rising", offset = frame })
      c:dither(0, 9, 12, 2, "darker", 0.5 + t / 2)
    end)
    c:layer(function()
      c:polygon({ { 9, 5 }, { 11, 9 }, { 7, 9 } }, "steel"):rim_light():outline()
    end)
    c:line(3, 3, 3, 12, c:get(8, 14)):mirror():recolor("lime", "green")
    c:stamp(hatch, 10, 12, { quarters = 1 }):stamp(canvas(2, 2):fill("white"), random(7)(4, 16), math.random(4, 16))
    c:rect(11, 1, 2, 2, "team_light"):pixel(12, 2, "#803010"):shadow()
  end,
}
