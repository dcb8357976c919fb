return {
  size = { 14, 16 },
  draw = function(c)
    c:round_rect(2, 2, 10, 13, 2, "red"):rim_light { light = "pink", dark = "bark" }
    c:rect(2, 8, 10, 2, "yellow"):ellipse(2, 1, 10, 4, "silver"):outline()
  end,
}
