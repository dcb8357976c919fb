-- A crater's program. It is a hollow, so its far wall, at the bottom right, catches the light.
return function(size, seed)
  return {
    size = { size, size },
    draw = function(c)
      local roll, middle, radius = random(seed), size / 2, size * 0.3
      for ray = 1, 11 do
        local angle, reach = (ray + roll() * 0.6) * 2 * math.pi / 11, (middle - 2) * (0.85 + roll() * 0.15)
        local function at(turn, far)
          return { middle + math.cos(angle + turn) * far, middle + math.sin(angle + turn) * far }
        end
        c:polygon({ at(-0.35, radius), at(0, reach), at(0.35, radius) }, "olive")
      end
      c:layer(function() c:circle(middle, middle, radius + 1, "brown"):rim_light { light = "tan", dark = "bark" } end)
      c:layer(function()
        c:circle(middle, middle, radius - 1, "night")
        c:inside(function()
          c:circle(middle + radius * 0.3, middle + radius * 0.3, radius * 0.9, "plum")
          c:circle(middle + radius * 0.55, middle + radius * 0.55, radius * 0.75, "bark")
        end)
      end)
    end,
  }
end
