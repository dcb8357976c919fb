-- A soldier seen from above. Frame 0 stands, 1 to 4 walk, and 5 and 6 fire.
local vehicle = require "kiln.vehicle"

local strides = { [1] = 4, [2] = 2, [3] = -4, [4] = -2 }
local kicks = { [5] = 2, [6] = 1 }

-- Returns a program. `arm(c, kick)` draws the weapon, which is `kick` pixels back from where it rests.
return function(helmet, arm)
  return {
    size = { 16, 24 },
    frames = 7,
    headings = 8,
    sunlit = true,
    keep_details = true,
    altitude = 1,
    pivot = { 8, 14 },
    anims = {
      idle = { frames = { 0 } },
      moving = { frames = { 1, 2, 3, 4 }, fps = 8 },
      firing = { frames = { 5, 6, 0 }, fps = 10, play = "once" },
    },

    draw = function(c, frame)
      local stride, kick = strides[frame] or 0, kicks[frame] or 0
      c:rect(4, 11 - stride, 3, 7, "brown"):rect(9, 11 + stride, 3, 7, "brown"):outline() -- the boots
      vehicle.piece(c, function()
        c:round_rect(1, 12, 14, 5, 2, "team")
        c:line(3, 12, 6, 8 + kick, "team", { thickness = 2 }):rect(12, 10, 2, 3, "team")
      end, { dark = false })
      c:layer(function() c:rect(7, 7 + kick, 2, 2, "sand"):outline() end) -- a hand
      c:layer(function() c:rect(6, 17, 4, 2, "tan"):outline() end) -- the pack
      arm(c, kick)
      c:layer(function()
        c:circle(8, 14, 3, helmet):rim_light { light = "white", width = 2 }:outline()
      end)
    end,
  }
end
