-- What is left of things. Wrecks belong to no team.
local wreck = {}

-- A burnt hole with rust round it and an ember in it. It marks only what is drawn already.
function wreck.hole(c, x, y, radius)
  c:inside(function()
    c:circle(x + 1, y + 1, radius + 1, "brown"):circle(x - 1, y, radius + 1, "bark"):circle(x, y, radius, "night")
    c:rect(x - 1, y, 2, 1, "red"):pixel(x, y, "orange")
  end)
end

return wreck
