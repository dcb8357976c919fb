local arrow = picture([[
  ggggggg
  .glllg.
  ..glg..
  ...l...
]], { g = "green", l = "lime" })

return {
  size = { 21, 21 },
  frames = 3,
  anims = { default = { frames = { 0, 1, 2 }, play = "pingpong" } },
  draw = function(c, frame)
    local quarter = canvas(21, 21):stamp(arrow, 7, 1 + frame)
    c:pixel(10, 10, "white")
    for quarters = 0, 3 do c:stamp(quarter, 0, 0, { quarters = quarters }) end
    c:outline()
  end,
}
