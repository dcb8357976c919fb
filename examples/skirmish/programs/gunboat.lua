local vehicle = require "kiln.vehicle"
local style = require "parts.style"

return {
  size = { 20, 50 },
  frames = 4,
  headings = 24,
  sunlit = true,
  keep_details = true,
  altitude = 1,
  pivot = { 10, 24 },
  mount = { 10, 16 },
  anims = style.sailing,

  draw = function(c, frame)
    if frame > 0 then style.wake(c, 4, 45, frame) end
    local shape = { { 9, 1 }, { 6, 5 }, { 3, 12 }, { 2, 19 }, { 2, 37 }, { 4, 43 }, { 9, 43 } }
    style.symmetric(c, shape, "ice")
    c:layer(function() -- the deck
      c:polygon({ { 9, 5 }, { 7, 8 }, { 5, 13 }, { 4, 19 }, { 4, 37 }, { 5, 41 }, { 9, 41 } }, "team"):mirror()
      c:rim_light { light = "darker", dark = false }
    end)
    style.ring(c, 10, 16, 4)
    vehicle.hull(c, 6, 23, 8, 12, { color = "ice", nose = { 1, 1 } })
    style.glass(c, 7, 24, 6, 2)
    vehicle.piece(c, function() c:circle(10, 31, 2, "team_light") end) -- the funnel
    c:rect(9, 30, 2, 2, "night"):rect(7, 38, 2, 2, "yellow"):rect(11, 38, 2, 2, "yellow")
  end,
}
