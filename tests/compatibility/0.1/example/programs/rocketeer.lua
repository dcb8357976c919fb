local vehicle = require "kiln.vehicle"
local soldier = require "parts.soldier"

return soldier("team_light", function(c, kick)
  if kick == 0 then vehicle.hull(c, 12, 2, 3, 4, { color = "rose", nose = { 1, 1 } }) end -- the warhead
  vehicle.barrel(c, 12, 6 + kick // 2, 3, 13)
  c:rect(12, 16, 3, 1, "yellow")
  if kick > 0 then c:circle(13.5, 21.5, 1.5, kick == 2 and "yellow" or "ice") end -- the back blast
end)
