local body = picture([[
  ...r...
  ..rrr..
  ..iii..
  ..iii..
  ..ttt..
  ..iii..
  ..iii..
  .tiiit.
  ttiiitt
]], { r = "red", i = "ice", t = "team" })

return {
  size = { 9, 20 },
  frames = 3,
  fps = 18,
  headings = 24,
  sunlit = true,
  pivot = { 4.5, 7.5 },
  draw = function(c, frame)
    local flame = ({ 5, 7, 4 })[frame + 1]
    c:stamp(body, 1, 1):rim_light():outline()
    c:polygon({ { 3, 11 }, { 5, 11 }, { 5, 12 }, { 4, 11 + flame }, { 3, 12 } }, "orange")
    c:rect(4, 11, 1, flame - 1, "yellow"):pixel(4, 11, "white")
  end,
}
