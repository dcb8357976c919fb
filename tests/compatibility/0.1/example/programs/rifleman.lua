local vehicle = require "kiln.vehicle"
local soldier = require "parts.soldier"

return soldier("team_lightest", function(c, kick)
  vehicle.barrel(c, 10, 3 + kick, 1, 8, { color = "ice" })
  c:rect(10, 9 + kick, 1, 3, "brown")
  if kick == 2 then c:ellipse(8, 1, 5, 4, "yellow"):rect(10, 2, 1, 3, "white") end
end)
