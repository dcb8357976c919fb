-- What the units share, beyond kiln.vehicle: timings, and the fittings that make them look like one army.
local vehicle = require "kiln.vehicle"
local style = {}

style.driving = { idle = { frames = { 0 } }, moving = { frames = { 0, 1, 2 }, fps = 12 } }
style.sailing = { idle = { frames = { 0 } }, moving = { frames = { 1, 2, 3 }, fps = 10 } }
style.gunnery = { idle = { frames = { 0 } }, firing = { frames = { 1, 2, 0 }, fps = 12, play = "once" } }

-- How far back a gun sits in each frame of `gunnery`.
function style.recoil(frame, most)
  return ({ 0, most, most // 2 })[frame + 1]
end

function style.hatch(c, x, y)
  c:circle(x + 2, y + 2, 2, "team_darkest")
  c:layer(function() c:rect(x + 1, y + 1, 2, 2, "silver"):rim_light() end)
end

-- Draws a part on the left, and its twin on the right.
function style.pair(part, c, x, y, w, h, options)
  part(c, x, y, w, h, options)
  part(c, c.width - x - w, y, w, h, options)
end

-- A lit, symmetric piece, from the corners of its left half.
function style.symmetric(c, corners, color)
  vehicle.piece(c, function() c:polygon(corners, color):mirror() end)
end

-- The well that a turret sits in.
function style.ring(c, x, y, radius)
  c:circle(x, y, radius, "team_dark"):circle(x, y, radius - 1, "night"):circle(x, y, radius - 2, "charcoal")
end

function style.glass(c, x, y, w, h)
  c:layer(function()
    c:round_rect(x, y, w, h, h > 3 and w > 3 and 1 or 0, "cyan"):rim_light { light = "ice", dark = "sky" }
    c:outline()
  end)
end

function style.headlamps(c, x, y)
  c:pixel(x, y, "yellow"):pixel(c.width - 1 - x, y, "yellow")
end

-- Foam that streams back from a boat's stern, and loops after three frames.
function style.wake(c, x, y, frame)
  c:layer(function()
    c:stripes(x, y, 2, 4, { "white", "ice", "clear" }, { offset = frame })
    c:stripes(x + 2, y, c.width // 2 - x - 2, 3, { "ice", "clear", "white" }, { offset = frame, run = "falling" })
    c:mirror()
  end)
end

return style
