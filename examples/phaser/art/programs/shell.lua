return {
  size = { 6, 6 },
  draw = function(c) c:circle(3, 3, 2, "yellow"):pixel(2, 2, "white"):outline() end,
}
