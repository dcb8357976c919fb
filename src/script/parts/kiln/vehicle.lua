-- Parts for vehicles seen from above, facing up. Each fills the box x, y, w, h, and all but a panel add an outline
-- round it, so leave a pixel of room.
local vehicle = {}

---Returns `defaults` overlaid with `options`. A misspelt option is an error at the line that called the part.
---@param options table?
---@param defaults table
---@return table
local function with_defaults(options, defaults)
  for name, value in pairs(options or {}) do
    if defaults[name] == nil then error(("unknown option '%s'"):format(name), 3) end
    defaults[name] = value
  end
  return defaults
end

---Runs `draw` on a layer of its own, lights it from the top left and outlines it.
---@param c Canvas
---@param draw fun()
---@param options? {light?: string|false, dark?: string|false}
---@return Canvas
function vehicle.piece(c, draw, options)
  local rim = with_defaults(options, { light = "lighter", dark = "darker" })
  return c:layer(function()
    draw()
    c:rim_light(rim):outline()
  end)
end

---Draws a lit body with its corners cut: `nose` and `tail` are each {across, along}, in pixels.
---@param c Canvas
---@param x integer
---@param y integer
---@param w integer
---@param h integer
---@param options? {color?: string, nose?: integer[], tail?: integer[]}
---@return Canvas
function vehicle.hull(c, x, y, w, h, options)
  local hull = with_defaults(options, { color = "team", nose = { 2, 2 }, tail = { 1, 1 } })
  local middle, bottom = w // 2, h - 1
  local body = canvas(w, h):polygon({
    { middle, 0 }, { hull.nose[1], 0 }, { 0, hull.nose[2] },
    { 0, bottom - hull.tail[2] }, { hull.tail[1], bottom }, { middle, bottom },
  }, hull.color):mirror()
  return vehicle.piece(c, function() c:stamp(body, x, y) end)
end

---Draws a track that rolls forward a pixel each `frame`, and loops after as many frames as it has `colors`.
---@param c Canvas
---@param x integer
---@param y integer
---@param w integer
---@param h integer
---@param options? {frame?: integer, colors?: string[]}
---@return Canvas
function vehicle.tread(c, x, y, w, h, options)
  local tread = with_defaults(options, { frame = 0, colors = { "steel", "iron", "charcoal" } })
  return c:layer(function()
    c:round_rect(x, y, w, h, 1, tread.colors[1])
    c:inside(function() c:stripes(x, y, w, h, tread.colors, { offset = -tread.frame }) end)
    c:outline()
  end)
end

---Draws a tyre with a glint that rolls forward each `frame`, and loops after three.
---@param c Canvas
---@param x integer
---@param y integer
---@param w integer
---@param h integer
---@param options? {frame?: integer, color?: string}
---@return Canvas
function vehicle.wheel(c, x, y, w, h, options)
  local wheel = with_defaults(options, { frame = 0, color = "charcoal" })
  return c:layer(function()
    c:rect(x, y, w, h, wheel.color)
    for row = (2 - wheel.frame) % 3, h - 1, 3 do
      c:rect(x, y + row, w, 1, "lighter"):rect(x, y + row, (w + 1) // 2, 1, "lighter")
    end
    c:outline()
  end)
end

---Draws a gun whose tip slides back by `recoil` pixels, with a muzzle brake `brake` pixels long.
---@param c Canvas
---@param x integer
---@param y integer
---@param w integer
---@param h integer
---@param options? {recoil?: integer, brake?: integer, color?: string}
---@return Canvas
function vehicle.barrel(c, x, y, w, h, options)
  local barrel = with_defaults(options, { recoil = 0, brake = 0, color = "silver" })
  local tip = y + barrel.recoil
  local function tube(left, width, length)
    c:rect(left, tip, width, length, barrel.color)
    if c.sunlit then return end
    if width > 1 then c:rect(left + width - 1, tip, 1, length, "darker") end
    if width > 2 then c:rect(left, tip, 1, length, "lighter") end
  end
  return c:layer(function()
    tube(x, w, h - barrel.recoil)
    if barrel.brake > 0 then tube(x - 1, w + 2, barrel.brake) end
    if c.sunlit then c:rim_light { light = w > 2 } end
    c:outline()
  end)
end

---Draws a plate sunk into the body. With `slats`, a colour, it is a grille.
---@param c Canvas
---@param x integer
---@param y integer
---@param w integer
---@param h integer
---@param options? {color?: string, slats?: string|false}
---@return Canvas
function vehicle.panel(c, x, y, w, h, options)
  local panel = with_defaults(options, { color = "team_dark", slats = false })
  return c:layer(function()
    c:rect(x, y, w, h, panel.color):rim_light { light = "darker", dark = false }
    if not panel.slats then return end
    for row = y + 1, y + h - 2, 2 do c:rect(x + 1, row, w - 2, 1, panel.slats) end
  end)
end

return vehicle
