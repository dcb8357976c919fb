local vehicle = require "kiln.vehicle"
local style = require "parts.style"

return {
  size = { 32, 40 },
  frames = 3,
  headings = 24,
  sunlit = true,
  keep_details = true,
  cast_shadow = "apart",
  altitude = 8,
  pivot = { 16, 16 },
  anims = { idle = { frames = { 0, 1, 2 }, fps = 15 }, moving = { frames = { 0, 1, 2 }, fps = 24 } },

  draw = function(c, frame)
    vehicle.piece(c, function() c:rect(11, 33, 10, 2, "team"):rect(15, 22, 2, 16, "team") end, { dark = false })
    c:rect(18, 35 + frame % 2, 1, 4 - frame, "ice") -- the tail rotor
    vehicle.piece(c, function() c:rect(8, 16, 16, 3, "team_dark") end)
    style.pair(vehicle.barrel, c, 7, 14, 2, 7) -- rocket pods
    c:rect(7, 14, 2, 1, "rose"):rect(23, 14, 2, 1, "rose")
    vehicle.hull(c, 11, 4, 10, 22, { nose = { 3, 5 }, tail = { 3, 6 } })
    style.glass(c, 14, 6, 4, 5)
    c:layer(function() -- three blades, which look alike after a third of a turn
      for blade = 0, 2 do
        local angle = (blade + frame / 3 + 0.08) * 2 * math.pi / 3
        c:line(16, 16, 16 + 13 * math.cos(angle), 16 + 13 * math.sin(angle), "ice", { thickness = 2 })
      end
      c:outline()
    end)
    c:circle(16, 16, 2, "night"):rect(15, 15, 2, 2, "silver")
  end,
}
