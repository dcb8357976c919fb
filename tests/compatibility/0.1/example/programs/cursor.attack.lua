local tick = picture([[
  r
  r
  r
  w
  w
]], { r = "rose", w = "white" })

return {
  size = { 21, 21 },
  frames = 3,
  anims = { default = { frames = { 0, 1, 2 }, play = "pingpong" } },
  draw = function(c, frame)
    local quarter = canvas(21, 21):stamp(tick, 10, 1 + frame)
    c:circle(10.5, 10.5, 7.5, "red", { border = 2 }):pixel(10, 10, "white")
    for quarters = 0, 3 do c:stamp(quarter, 0, 0, { quarters = quarters }) end
    c:outline()
  end,
}
