local bracket = picture([[
  wwwww
  wiiii
  wi...
  wi...
  wi...
]], { w = "white", i = "cyan" })

return {
  size = { 21, 21 },
  frames = 3,
  anims = { default = { frames = { 0, 1, 2 }, play = "pingpong" } },
  draw = function(c, frame)
    local quarter = canvas(21, 21):stamp(bracket, 1 + frame, 1 + frame)
    for quarters = 0, 3 do c:stamp(quarter, 0, 0, { quarters = quarters }) end
    c:outline()
  end,
}
