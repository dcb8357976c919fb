local vehicle = require "kiln.vehicle"
local style = require "parts.style"

return {
  size = { 26, 44 },
  frames = 4,
  headings = 24,
  sunlit = true,
  keep_details = true,
  altitude = 1,
  pivot = { 13, 20 },
  anims = style.sailing,

  draw = function(c, frame)
    if frame > 0 then style.wake(c, 4, 39, frame) end
    vehicle.hull(c, 1, 4, 24, 34, { nose = { 3, 5 }, tail = { 2, 2 } })
    c:rect(5, 7, 16, 21, "night")
    vehicle.panel(c, 6, 8, 14, 19, { color = "steel" }) -- the well deck
    c:stripes(12, 10, 2, 16, { "ice", "steel" }, { width = 2 })
    vehicle.hull(c, 6, 1, 14, 6, { color = "silver", nose = { 0, 0 }, tail = { 0, 0 } }) -- the ramp
    c:stripes(6, 1, 14, 2, { "yellow", "night" }, { width = 2, run = "vertical" })
    vehicle.hull(c, 14, 29, 7, 7, { color = "ice", nose = { 0, 0 } })
    style.glass(c, 15, 29, 5, 2)
    c:circle(8, 32, 3, "night"):circle(8, 32, 2, "orange", { border = 1 }) -- a lifebuoy
  end,
}
