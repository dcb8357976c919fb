-- Seeded effects. Each draws the moment `t`, from 0 up to 1, and keeps within `radius` pixels of its point.
local effects = {}

---@class (exact) EffectOptions
---@field radius? number How far the effect reaches from its point, in pixels. 12 by default.
---@field seed? integer|string Each seed gives another shape. 1 by default.

local TURN = 2 * math.pi

-- Makes a public effect of a function that takes a radius and a random stream in place of the options.
---@return fun(c: Canvas, x: number, y: number, t: number, options?: EffectOptions)
local function effect(draw)
  return function(c, x, y, t, options)
    options = options or {}
    for name in pairs(options) do
      if name ~= "radius" and name ~= "seed" then
        error(("an effect has no option %s; use radius or seed"):format(tostring(name)), 2)
      end
    end
    c:layer(function() draw(c, x, y, t % 1, options.radius or 12, random(options.seed or 1)) end)
  end
end

-- A ball lit from the top left, in shades from the darkest up.
local function puff(c, x, y, radius, shades)
  for index, shade in ipairs(shades) do
    local inset = (index - 1) * radius * 0.24
    c:circle(x - inset * 0.5, y - inset * 0.7, math.max(radius - inset, 0.75), shade)
  end
end

local function ease_out(t) return 1 - (1 - t) ^ 2 end

local FIRE = {
  { "yellow", "white" }, { "orange", "yellow", "white" }, { "red", "orange", "yellow" },
  { "bark", "red", "orange" }, { "charcoal", "iron", "gray" }, { "iron", "gray", "steel" },
}

---A flash that swells to a fireball, then breaks up into smoke.
effects.explosion = effect(function(c, x, y, t, radius, roll)
  radius = radius - 1 -- room for the outline
  local swell = ease_out(math.min(0.2 + t * 2.2, 1))
  local start = roll() * TURN
  for index = 1, 10 do
    local outer = index <= 7
    local angle = start + (index + roll() * 0.6) * TURN / (outer and 7 or 3)
    local distance = (outer and 0.38 + roll() * 0.12 or 0.17) * (swell + t * 0.5) * radius
    local life = outer and 1 + roll() * 0.15 or 0.7 + roll() * 0.15
    local size = (0.28 + roll() * 0.09) * radius * swell * math.min((life - t) * 2, 1)
    local stage = math.floor(t * 6.5 + roll() * 0.6 + (outer and 0.9 or 0.1))
    if size > 0.7 or outer then
      puff(c, x + math.cos(angle) * distance, y + math.sin(angle) * distance, size, FIRE[math.min(stage + 1, #FIRE)])
    end
  end
  if t < 0.08 then
    for ray = 0, 7 do
      local length = radius * (ray % 2 == 0 and 0.8 or 0.45)
      c:line(x, y, x + math.cos(ray * TURN / 8) * length, y + math.sin(ray * TURN / 8) * length, "white")
    end
  elseif t < 0.6 then
    c:outline()
    for _ = 1, 8 do
      local angle, distance = roll() * TURN, radius * math.min(0.6 + t * (0.6 + roll() * 0.6), 1)
      c:pixel(x + math.cos(angle) * distance, y + math.sin(angle) * distance, t < 0.35 and "yellow" or "orange")
    end
  end
end)

-- Puffs that are born, grow and dwindle in turn, the oldest at the back. `place` gives each one's position.
local function billow(c, t, count, roll, size, shades, place)
  local puffs = {}
  for index = 1, count do puffs[index] = { age = (t + index / count) % 1, side = index % 2 * 2 - 1, luck = roll() } end
  table.sort(puffs, function(a, b) return a.age > b.age end)
  for _, each in ipairs(puffs) do
    local radius = size * (0.8 + each.luck * 0.2) * math.min(0.3 + each.age * 1.3, (1 - each.age) * 3.2, 1)
    local x, y = place(each.age, each.side * (0.4 + each.luck * 0.6))
    if radius > 0.6 then puff(c, x, y, radius, shades[math.floor(each.age * #shades) + 1]) end
  end
end

---A column of smoke that rises from the point. It loops.
effects.smoke = effect(function(c, x, y, t, radius, roll)
  local shades = { { "charcoal", "iron", "gray" }, { "iron", "gray", "steel" }, { "gray", "steel", "silver" } }
  billow(c, t, 7, roll, radius * 0.21, shades, function(age, drift)
    return x + (drift * 0.17 + age * 0.12) * age * radius, y - age * radius * 0.88
  end)
end)

---Dust that trails down the canvas from the point, as behind a vehicle that faces up. It loops.
effects.dust = effect(function(c, x, y, t, radius, roll)
  billow(c, t, 7, roll, radius * 0.26, { { "tan", "sand" } }, function(age, drift)
    return x + drift * ease_out(age) * radius * 0.45, y + age * radius * 0.76
  end)
end)

---A tongue of flame that points up from a muzzle at the point, and dies away.
effects.muzzle_flash = effect(function(c, x, y, t, radius, roll)
  local length, width = (radius - 1) * (1 - t * 0.45), radius * (0.22 + roll() * 0.06) * (1 - t * 0.6)
  local base = y - 1 - t * radius * 0.3
  for index, shade in ipairs(FIRE[2 + math.floor(t * 2)]) do
    local scale = 1.28 - index * 0.28
    local w, h = width * scale, (length - (y - 1 - base)) * scale
    for side = -1, 1, 2 do
      local function at(across, up) return { x + side * (0.5 + across * w), base - up * h } end
      c:polygon({ at(0, 0), at(t < 0.5 and 1.9 or 0.6, 0.22), at(0.6, 0.25), at(0.9, 0.5), at(0, 1) }, shade)
    end
  end
end)

---Streaks that fly out from the point and cool.
effects.sparks = effect(function(c, x, y, t, radius, roll)
  local heat = { "white", "yellow", "yellow", "orange", "red" }
  for index = 1, 8 do
    local angle, reach = (index + roll() * 0.8) * TURN / 8, (radius - 1) * (0.55 + roll() * 0.45)
    local dx, dy = math.cos(angle) * reach, math.sin(angle) * reach
    local head, tail, stage = 0.5 + t * 0.5, t, math.floor(t * 4) + 1
    c:line(x + dx * tail, y + dy * tail, x + dx * head, y + dy * head, heat[stage + 1])
    c:pixel(x + dx * head, y + dy * head, heat[stage])
  end
  if t < 0.2 then c:circle(x, y, radius * (0.22 - t * 0.6), "white") end
end)

return effects
