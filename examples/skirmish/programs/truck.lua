-- sheets/truck.png overrides this drawing. The wide margin leaves room for that sheet's drift.
local vehicle = require "kiln.vehicle"
local style = require "parts.style"

return {
  size = { 22, 38 },
  frames = 3,
  headings = 24,
  sunlit = true,
  keep_details = true,
  cast_shadow = true,
  anims = style.driving,

  draw = function(c, frame)
    for _, y in ipairs { 6, 21, 28 } do style.pair(vehicle.wheel, c, 3, y, 3, 5, { frame = frame }) end
    vehicle.hull(c, 7, 3, 8, 6, { nose = { 1, 1 } }) -- the bonnet
    c:rect(9, 4, 4, 3, "team_light")
    style.headlamps(c, 8, 3)
    vehicle.hull(c, 6, 8, 10, 8, { nose = { 1, 1 }, tail = { 0, 0 } })
    style.glass(c, 7, 8, 8, 2)
    c:rect(7, 11, 7, 3, "team_light")
    vehicle.piece(c, function() -- a tarpaulin over hoops
      c:round_rect(5, 17, 12, 18, 1, "sand")
      c:rect(9, 17, 4, 18, "team")
      for y = 21, 31, 5 do c:rect(5, y, 12, 1, "darker") end
    end, { light = false })
  end,
}
