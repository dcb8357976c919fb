local vehicle = require "kiln.vehicle"
local building = require "parts.building"
local wreck = require "parts.wreck"

local slabs = { { 27, 33, 6 }, { 9, 37, 5 }, { 33, 38, 4 }, { 18, 40, 3 }, { 22, 29, 3 }, { 39, 40, 3 } }

return {
  size = { 48, 48 },
  pivot = { 24, 34 },

  draw = function(c)
    building.pad(c, 2, 22, 44, 24)
    c:ellipse(7, 25, 34, 18, "charcoal")
    wreck.hole(c, 20, 35, 4)
    c:layer(function() c:line(24, 26, 28, 17, "brown"):line(28, 17, 31, 16, "brown"):outline() end) -- a girder
    vehicle.piece(c, function() -- what stands of the walls
      c:polygon({ { 5, 32 }, { 5, 14 }, { 11, 14 }, { 16, 20 }, { 17, 25 }, { 21, 28 }, { 19, 32 } }, "silver")
      c:polygon({ { 31, 31 }, { 33, 25 }, { 37, 24 }, { 38, 19 }, { 42, 19 }, { 42, 31 } }, "silver")
    end)
    c:rect(7, 19, 3, 4, "night"):rect(12, 25, 3, 4, "night"):rect(38, 25, 3, 3, "night")
    c:stripes(6, 27, 4, 4, { "brown", "bark" })
    for _, slab in ipairs(slabs) do
      local x, y, w = table.unpack(slab)
      vehicle.piece(c, function()
        c:polygon({ { x, y + 1 }, { x + w - 1, y - 1 }, { x + w, y + 2 }, { x + 1, y + w // 2 + 1 } }, "silver")
      end)
    end
  end,
}
