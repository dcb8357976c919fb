-- The art of the built-in terrains. Lengths are shares of a cell unless they are called pixels.
local terrain = {}

---@alias TerrainName "water"|"shore"|"grass"|"road"|"spawn"|"deposit"|"mountain"|"forest"

---@class (exact) TerrainArt
---@field variants integer
---@field plain fun(c: Canvas, variant: integer)
---@field corner fun(c: Canvas, corners: integer)

local CORNER_TILES = 14

local function round(value) return math.floor(value + 0.5) end

-- Ground that lies flat -------------------------------------------------------------------------------------------

-- Each corner tile as pieces, with their quarter turns: a cape at the top left, a coast along the top, or a bay at
-- the bottom right.
local PIECES = {
  { cape = { 0 } }, { cape = { 1 } }, { coast = { 0 } }, { cape = { 3 } }, { coast = { 3 } }, { cape = { 1, 3 } },
  { bay = { 0 } }, { cape = { 2 } }, { cape = { 0, 2 } }, { coast = { 1 } }, { bay = { 1 } }, { coast = { 2 } },
  { bay = { 3 } }, { bay = { 2 } },
}
-- Pixels by which a shape runs on past its tile, so that the tile's own edge is never lit or outlined.
local MARGIN = 3

-- The edge of a piece is straight at both ends, where it meets the next tile's.
local function piece_outline(piece, size, reach, sway)
  local depth, last, far = math.max(round(reach * size), 1) - 1, size - 1, size + 2 * MARGIN - 1
  local points = { { 0, 0 }, { piece == "cape" and depth + MARGIN or far, 0 } }
  if piece ~= "cape" then points[3] = { far, depth + MARGIN } end
  local steps = math.min(size, 24)
  for step = 0, steps do
    local along = step / steps
    local out = sway(along) * math.sin(along * math.pi) * size
    local cos, sin = math.cos(along * math.pi / 2), math.sin(along * math.pi / 2)
    local x, y = last * (1 - along), depth + out
    if piece == "cape" then x, y = (depth + out / 2) * cos, (depth + out / 2) * sin end
    if piece == "bay" then x, y = last - (last - depth - out / 2) * sin, last - (last - depth - out / 2) * cos end
    points[#points + 1] = { round(x) + MARGIN, round(y) + MARGIN }
  end
  if piece == "bay" then points[#points + 1] = { depth + MARGIN, far } end
  points[#points + 1] = { 0, piece == "bay" and far or depth + MARGIN }
  return points
end

local function straight() return 0 end

local function waves(height, count)
  return function(along) return height * math.sin(along * count * 2 * math.pi) end
end

-- Returns a function that gives the ground within `reach` of a tile's corners, as a new canvas with a margin.
local function shapes(size, reach, color, sway)
  local side, stamps = size + 2 * MARGIN, {}
  return function(corners)
    local shape = canvas(side, side)
    for piece, turns in pairs(PIECES[corners]) do
      stamps[piece] = stamps[piece] or canvas(side, side):polygon(piece_outline(piece, size, reach, sway), color)
      for _, quarters in ipairs(turns) do shape:stamp(stamps[piece], 0, 0, { quarters = quarters }) end
    end
    return shape
  end
end

local function lay(c, shape) return c:stamp(shape, -MARGIN, -MARGIN) end

-- Covers a shape with a plain tile, which is half a cell out of step with it.
local function textured(shape, tile)
  local size = tile.width
  return shape:inside(function()
    for corner = 0, 3 do
      shape:stamp(tile, MARGIN - size // 2 + corner % 2 * size, MARGIN - size // 2 + corner // 2 * size)
    end
  end)
end

-- Flat ground of one colour, strewn with marks. Each variant lists its marks as { stamp, x, y }.
---@return TerrainArt
local function flat(size, color, variants, edge)
  local function plain(c, variant)
    c:fill(color)
    for _, mark in ipairs(size >= 12 and variants[variant + 1] or {}) do
      c:stamp(mark[1], mark[2] * (size - mark[1].width), mark[3] * (size - mark[1].height))
    end
    return c
  end
  local calm = plain(canvas(size, size), 0)
  return { variants = #variants, plain = plain, corner = function(c, corners) edge(c, corners, calm) end }
end

---@type table<string, fun(size: integer): TerrainArt>
local arts = {}

function arts.water(size)
  local inks = { n = "navy", b = "blue", s = "sky" }
  local ripple, swell = picture("nnn", inks), picture(".bbb..\nb...bb", inks)
  local crest = picture("..ss...\nbb..bbb\n..nn...", inks)
  local body = shapes(size, 0.5, "ocean", straight)
  return flat(size, "ocean", {
    { { ripple, 0.2, 0.3 } },
    { { swell, 0.7, 0.2 }, { ripple, 0.3, 0.8 } },
    { { ripple, 0.8, 0.55 } },
    { { crest, 0.2, 0.65 } },
    { { ripple, 0.5, 0.1 }, { ripple, 0.1, 0.6 } },
    { { swell, 0.4, 0.85 } },
  }, function(c, corners, calm) lay(c, textured(body(corners), calm)) end)
end

function arts.shore(size)
  local inks = { t = "tan", w = "white", b = "brown" }
  local grain, drift, shell = picture("t", inks), picture(".tt.\nt..t", inks), picture("ww.\ntbt", inks)
  local shallows = shapes(size, 0.84, "sky", waves(0.05, 1))
  local surf = shapes(size, 0.72, "sky", waves(0.05, 1.5))
  local beach = shapes(size, 0.54, "sand", waves(0.045, 1))
  return flat(size, "sand", {
    { { grain, 0.2, 0.3 }, { grain, 0.7, 0.8 } },
    { { drift, 0.6, 0.3 }, { grain, 0.2, 0.8 } },
    { { drift, 0.2, 0.7 }, { grain, 0.8, 0.2 } },
    { { shell, 0.7, 0.6 }, { grain, 0.3, 0.2 } },
  }, function(c, corners, calm)
    lay(c, shallows(corners)):inside(function() c:dither(0, 0, size, size, "ocean") end)
    lay(c, surf(corners))
    lay(c, textured(beach(corners), calm):rim_light { light = "tan", dark = "tan" }:outline("white"):outline("cyan"))
  end)
end

function arts.grass(size)
  local inks = { m = "moss", g = "green", s = "sand" }
  local blade, tuft = picture("g.g\n.g.", inks), picture("..m..\nm.m.m\n.m.m.", inks)
  local sprig, flower = picture("m.m\n.m.", inks), picture("s...\nm..s\n...m", inks)
  local clover = picture("..gg.g.\ngg.ggg.\n.ggg.gg\n...g...", inks)
  local turf = shapes(size, 0.34, "khaki", function(along) return waves(0.04, 2.5)(along) + waves(0.03, 1)(along) end)
  return flat(size, "khaki", {
    { { blade, 0.25, 0.3 } },
    { { tuft, 0.7, 0.25 }, { blade, 0.2, 0.8 } },
    { { clover, 0.3, 0.6 }, { blade, 0.85, 0.2 } },
    { { blade, 0.8, 0.7 }, { blade, 0.45, 0.1 } },
    { { sprig, 0.15, 0.55 }, { clover, 0.85, 0.9 } },
    { { flower, 0.6, 0.6 }, { blade, 0.1, 0.15 } },
  }, function(c, corners, calm)
    lay(c, textured(turf(corners), calm):outline("moss"):shadow(1, 1, "tan"))
  end)
end

function arts.road(size)
  local inks = { s = "sand", b = "bronze" }
  local grit, stone = picture("ss", inks), picture("ss\nbb", inks)
  local verge, track = shapes(size, 0.41, "bronze", waves(0.03, 2)), shapes(size, 0.36, "tan", waves(0.015, 1))
  return flat(size, "tan", {
    { { grit, 0.35, 0.4 }, { grit, 0.62, 0.66 }, { grit, 0.9, 0.48 }, { grit, 0.52, 0.08 } },
    { { stone, 0.7, 0.3 }, { grit, 0.2, 0.7 } },
    { { grit, 0.15, 0.2 }, { stone, 0.4, 0.8 } },
  }, function(c, corners, calm)
    lay(lay(c, verge(corners)), textured(track(corners), calm):rim_light { light = "brown", dark = false })
  end)
end

function arts.spawn(size)
  local middle, radius = size // 2, round(size * 0.29)
  local mark = canvas(size, size):circle(middle, middle, radius, "yellow", { border = math.max(size // 20, 1) })
  mark:rect(middle - 1, 0, 2, size, "clear"):rect(0, middle - 1, size, 2, "clear")
  mark:circle(middle, middle, size * 0.09, "silver")
  local slab = shapes(size, 0.47, "gray", straight)
  return flat(size, "gray", { { { mark, 0, 0 } } }, function(c, corners, calm)
    lay(c, textured(slab(corners), calm):rim_light { light = "silver", dark = "iron" }:outline())
  end)
end

-- Things that stand on the ground ---------------------------------------------------------------------------------

-- Each stamp is the size of a cell. `middles` stand on cells, one for each variant; `across` and `down` between two
-- cells; and `junction` between three or four. Those further down the screen stand in front.
---@return TerrainArt
local function standing(size, middles, across, down, junction)
  local half = size // 2
  local function row(c, y, left, between, right, x)
    if between then c:stamp(between, x[2], y) end
    if left then c:stamp(left, x[1], y) end
    if right then c:stamp(right, x[3], y) end
  end
  return {
    variants = #middles,
    plain = function(c, variant)
      local at = { half - size, 0, half }
      for _, y in ipairs(at) do
        if y == 0 then
          c:stamp(across, at[1], 0):stamp(across, at[3], 0):stamp(middles[variant + 1])
        else
          row(c, y, junction, down, junction, at)
        end
      end
    end,
    corner = function(c, corners)
      local at = { -half, 0, size - half }
      local function on(bits, stamp) return corners & bits == bits and stamp end
      row(c, at[1], on(1, middles[1]), on(3, across), on(2, middles[1]), at)
      row(c, 0, on(5, down), on(6, junction) or on(9, junction), on(10, down), at)
      row(c, at[3], on(4, middles[1]), on(12, across), on(8, middles[1]), at)
    end,
  }
end

-- Draws a polygon whose corners are given as x, y, x, y... in units of `w` and `h` from (x, y).
local function facet(c, x, y, w, h, corners, color)
  local points = {}
  for i = 1, #corners, 2 do points[#points + 1] = { x + corners[i] * w, y + corners[i + 1] * h } end
  c:polygon(points, color)
end

-- Puts a patch of ground under things that stand.
---@return TerrainArt
local function on_ground(art, size, reach, color, rim)
  local patch = shapes(size, reach, color, waves(0.04, 2))
  return {
    variants = art.variants,
    plain = function(c, variant) art.plain(c:fill(color), variant) end,
    corner = function(c, corners) art.corner(lay(c, patch(corners):outline(rim)), corners) end,
  }
end

-- The clumps of a tree's crown from the back to the front, each as x, y and radius.
local CLUMPS = { { 0.3, -0.48, 0.46 }, { -0.3, -0.5, 0.48 }, { 0.54, 0.12, 0.46 }, { -0.52, 0.1, 0.48 },
  { 0.06, 0.44, 0.5 }, { -0.08, -0.14, 0.46 } }

function arts.forest(size)
  local function broadleaf(x, y, radius, dark, mid, light)
    local c = canvas(size, size)
    x, y, radius = round(x * size), round(y * size), radius * size
    c:rect(x - size / 24, y, math.max(size // 12, 1), radius * 1.25, "brown")
    for _, clump in ipairs(CLUMPS) do
      local cx, cy, r = round(x + clump[1] * radius), round(y + clump[2] * radius), clump[3] * radius
      c:circle(cx, cy, r, dark):circle(cx - r * 0.15, cy - r * 0.25, r * 0.8, mid)
      if clump[1] < 0 then c:ellipse(cx - r * 0.6, cy - r * 0.7, r * 0.9, r * 0.6, light) end
    end
    return c:outline()
  end
  local function fir(x, top, h)
    local c = canvas(size, size)
    x, top, h = round(x * size), top * size + 1, h * size
    c:rect(x, top, 1, h, "bark")
    for tier = 2, 0, -1 do
      local y, w = top + tier * h * 0.22, round(h * (0.2 + tier * 0.07))
      facet(c, x, y, w, h * 0.42, { 0, 0, 1, 1, -1, 1 }, "charcoal")
      facet(c, x, y, w, h * 0.42, { 0, 0, 0.3, 0.75, -1, 0.9 }, "teal")
    end
    return c:outline()
  end
  local bush = canvas(size, size):ellipse(size * 0.3, size * 0.45, size * 0.4, size * 0.25, "charcoal")
  return on_ground(standing(size, {
    broadleaf(0.5, 0.44, 0.36, "moss", "green", "lime"),
    broadleaf(0.5, 0.46, 0.38, "moss", "teal", "green"),
    fir(0.46, 0.02, 0.88),
    broadleaf(0.46, 0.46, 0.32, "moss", "green", "lime"),
  }, bush, bush, fir(0.48, 0.04, 0.8)), size, 0.36, "moss", "moss")
end

function arts.mountain(size)
  local function peak(top, foot, lean, snowy)
    local c = canvas(size, size)
    local x, y, w, h = size / 2, top * size + 1, (size - 3) / 2, (foot - top) * (size - 2)
    local function face(corners, color) facet(c, x, y, w, h, corners, color) end
    face({ lean, 0, 0.42, 0.42, 0.6, 0.4, 1, 0.9, 0.3, 1, -0.5, 1, -1, 0.9, -0.62, 0.52, -0.46, 0.5 }, "iron")
    c:inside(function()
      face({ lean, 0, lean - 0.06, 0.3, 0.22, 0.55, 0.04, 0.72, 0.3, 1, -1, 1, -1, 0 }, "steel")
      face({ lean, 0, lean - 0.08, 0.3, 0.08, 0.54, -0.14, 0.72, -0.3, 0.56, -0.6, 0.8, -1, 0.84, -1, 0 }, "silver")
      face({ 0.6, 0.44, 0.66, 0.72, 0.6, 0.9, 1, 0.9, 1, 0.44 }, "charcoal")
      if snowy then
        face({ lean, 0, 0.7, 0, 0.48, 0.38, 0.3, 0.28, lean, 0.4 }, "ice")
        face({ lean, 0, lean - 0.04, 0.46, -0.2, 0.3, -0.44, 0.44, -0.44, 0 }, "white")
      end
    end)
    -- The foot has no outline, so that peaks run together into a range.
    return canvas(size, size):stamp(c):outline():rect(0, y + h * 0.8, size, size, "clear"):stamp(c)
  end
  local scree = canvas(size, size):ellipse(size * 0.38, size * 0.5, size * 0.26, size * 0.18, "steel")
  scree:rim_light { light = "silver", dark = "iron" }
  return on_ground(standing(size, {
    peak(0.1, 0.86, 0.1, false), peak(0, 0.92, 0, true), peak(0.02, 0.86, -0.15, true), peak(0.24, 0.88, 0.2, false),
  }, scree, scree, peak(0, 0.9, -0.1, false)), size, 0.24, "iron", "iron")
end

function arts.deposit(size)
  -- Each crystal is x, y, height and lean.
  local function cluster(...)
    local c = canvas(size, size)
    for _, crystal in ipairs { ... } do
      local x, y, h, lean = round(crystal[1] * size), round(crystal[2] * size), crystal[3] * size, crystal[4]
      local w = math.max(round(h * 0.2), 1)
      c:layer(function()
        facet(c, x, y, w, h, { 0, 0, -1, -0.1, lean - 1, -0.7, lean, -1, lean + 1, -0.7, 1, -0.1 }, "orange")
        facet(c, x, y, w, h, { 0, -0.1, -1, -0.15, lean - 1, -0.7, lean, -1 }, "yellow")
        c:pixel(x + lean * w, y - h + 1, "white"):outline()
      end)
    end
    return c:shadow(1, 1, "bark")
  end
  local art = standing(size, {
    cluster({ 0.48, 0.62, 0.42, 0 }, { 0.3, 0.7, 0.22, -1 }, { 0.66, 0.72, 0.26, 1 }),
    cluster({ 0.56, 0.66, 0.46, 0.5 }, { 0.36, 0.72, 0.3, -1 }),
    cluster({ 0.36, 0.52, 0.28, 0 }, { 0.62, 0.72, 0.3, 0.5 }),
  }, canvas(size, size):rect(size * 0.45, size * 0.6, 2, 1, "tan"), canvas(size, size):pixel(size / 2, size / 2, "tan"),
    cluster({ 0.44, 0.58, 0.26, -0.5 }, { 0.6, 0.64, 0.18, 1 }))
  return on_ground(art, size, 0.44, "brown", "bronze")
end

---Returns the program of a built-in terrain: its plain tiles, then its 14 corner tiles.
---@param name TerrainName
---@param size? integer The side of a cell in pixels, 24 by default.
---@return Program
function terrain.program(name, size)
  size = size or 24
  if not arts[name] then
    error(("there is no terrain called %s; use water, shore, grass, road, spawn, deposit, mountain or forest")
      :format(tostring(name)), 2)
  end
  if type(size) ~= "number" or size < 1 or size % 1 ~= 0 then error("the size must be a whole number from 1 up", 2) end
  local art = arts[name](math.floor(size))
  return {
    size = { size, size },
    frames = art.variants + CORNER_TILES,
    draw = function(c, frame)
      if frame < art.variants then art.plain(c, frame) else art.corner(c, frame - art.variants + 1) end
    end,
  }
end

return terrain
