return {
  size = { 6, 12 },
  headings = 24,
  pivot = { 3, 4 },
  draw = function(c)
    c:rect(2, 1, 2, 5, "yellow"):rect(2, 1, 2, 2, "white"):outline()
    c:rect(2, 6, 2, 3, "orange"):rect(2, 9, 2, 2, "red")
  end,
}
