local vehicle = require "kiln.vehicle"
local style = require "parts.style"

return {
  size = { 24, 34 },
  frames = 3,
  headings = 24,
  sunlit = true,
  keep_details = true,
  altitude = 1,
  pivot = { 12, 24 },
  anims = style.gunnery,

  draw = function(c, frame)
    vehicle.barrel(c, 8, 1, 2, 17, { recoil = ({ 0, 4, 1 })[frame + 1], brake = 3 }) -- the guns fire in turn
    vehicle.barrel(c, 14, 1, 2, 17, { recoil = ({ 0, 0, 4 })[frame + 1], brake = 3 })
    vehicle.piece(c, function() c:rect(7, 14, 10, 4, "steel") end)
    style.pair(vehicle.hull, c, 1, 23, 4, 7, { color = "silver", nose = { 0, 0 }, tail = { 0, 0 } }) -- missile pods
    c:rect(1, 23, 3, 1, "rose"):rect(20, 23, 3, 1, "rose")
    vehicle.hull(c, 4, 17, 16, 15, { nose = { 3, 3 }, tail = { 2, 2 } })
    c:layer(function() c:round_rect(7, 19, 10, 10, 1, "team_light"):rim_light { dark = false } end)
    style.hatch(c, 12, 24)
    c:rect(8, 22, 3, 1, "team_darkest")
  end,
}
