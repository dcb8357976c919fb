return require "parts.pip"(1, {
  { eyes = "shut" },
  { eyes = "out", nod = -2, flutter = 1 },
  { eyes = "out", bob = 4, sit = true },
  { eyes = "out", bob = 6, nod = 7, sit = true },
})
