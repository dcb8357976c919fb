-- Pip, a mushroom in a scarf. Returns the declaration of a sheet with a row each for south, east and north.
-- `scale` is how large he is drawn, and `poses` has a table for each frame, with any of:
--   bob: the body sinks by this;  nod: the cap sinks by this more;  step: -1 to 1, which foot leads;
--   flutter: lifts the scarf's end;  eyes: "shut" or "out";  sit: the feet slide out from under him.
local facings = { "south", "east", "north" }

local function draw_pip(c, scale, facing, pose)
  local middle, ground = c.width // 2, c.height - 4
  local bob, nod, step, flutter = pose.bob or 0, pose.nod or 0, pose.step or 0, pose.flutter or 0
  local side = facing == "east"
  local function sized(length) return math.floor(length * scale + 0.5) end
  -- A box by its middle's distance right of the spine, and its top's height above the ground.
  local function box(x, top, w, h)
    local half = math.max(1, sized(w / 2))
    local across = x < 0 and -sized(-x) or sized(x)
    return middle + across - half, ground - sized(top), 2 * half, math.max(1, sized(top) - sized(top - h))
  end
  local function oval(color, ...)
    local x, y, w, h = box(...)
    c:ellipse(x, y, w, h, color)
  end
  local function block(color, ...)
    local x, y, w, h = box(...)
    c:rect(x, y, w, h, color)
  end
  local function part(draw) c:layer(function() draw() c:outline() end) end

  local function boot(x, lift)
    part(function()
      oval("brown", x, 3 + lift, side and 6 or 4, 3)
      block("bark", x, 1 + lift, side and 6 or 4, 1)
    end)
  end
  local function boots()
    if side then
      boot(pose.sit and 6 or -1 - 3 * step, 0)
      boot(pose.sit and 8 or 1 + 3 * step, 0)
    else
      local apart = pose.sit and 6 or 3
      boot(-apart, math.max(0, step))
      boot(apart, math.max(0, -step))
    end
  end
  local function hand(x, swing) part(function() oval("sand", x, math.max(3, 8 - bob + swing), 2, 3) end) end
  local function scarf_end(x)
    part(function()
      block("blue", x, 10 - bob + flutter, 4, 2)
      block("navy", x - 1, math.max(1, 8 - bob + flutter), 2, 1)
    end)
  end

  local function eye(x)
    local left, top = box(x, 17 - bob, 2, 3)
    if pose.eyes == "shut" then
      c:rect(left, top + 2, 2, 1, "night")
    elseif pose.eyes == "out" then
      left = left - (x < 0 and 1 or 0)
      c:line(left, top, left + 2, top + 2, "night"):line(left + 2, top, left, top + 2, "night")
    else
      c:rect(left, top, 2, 3, "night"):pixel(left, top, "white")
    end
  end
  local function face()
    if side then
      eye(4)
      block("rose", 2, 14 - bob, 2, 1)
    elseif facing == "south" then
      for _, way in ipairs { -1, 1 } do
        eye(3 * way)
        block("rose", 5 * way, 14 - bob, 2, 1)
      end
      block("brown", 0, 13 - bob, 2, 1)
    end
  end

  if not pose.sit then boots() end
  if side then scarf_end(-8) else hand(-8, -step) hand(8, step) end
  part(function()
    local x, y, w, h = box(0, 23 - bob, 14, math.min(19, 23 - bob))
    c:round_rect(x, y, w, h, 4, "tan")
    c:inside(function()
      oval("sand", -1, 17 - bob, 14, 12)
      block("sand", 0, 18 - bob, 12, 6)
      face()
      block("blue", 0, 11 - bob, 16, 2)
      block("sky", -3, 11 - bob, 6, 1)
      block("navy", 0, 9 - bob, 16, 1)
    end)
  end)
  if facing == "north" then
    block("blue", 1 + flutter, 9 - bob, 4, 3)
    block("navy", 1 + flutter, 6 - bob, 4, 1)
  end
  if side then block("brown", -2 * step, 6 - bob, 4, 1) end -- the crease under his arm
  if pose.sit then boots() end

  local top, back = 31 - bob - nod, side and -1 or 0
  local spots = {
    south = { { -5, 2, 6, 4 }, { 4, 1, 4, 2 }, { 7, 5, 4, 4 }, { -11, 7, 2, 2 }, { 0, 7, 2, 2 } },
    east = { { 5, 2, 6, 4 }, { -4, 2, 4, 3 }, { -9, 6, 4, 3 }, { 0, 7, 2, 2 } },
    north = { { 0, 3, 6, 4 }, { -8, 5, 4, 3 }, { 8, 6, 4, 3 }, { -3, 9, 2, 2 } },
  }
  local depth = facing == "north" and 13 or 11
  part(function()
    oval("red", back, top, 24, 19)
    block("clear", back, top - depth, 28, 12)
    oval("red", back, top - depth + 4, 26, 5)
    c:inside(function()
      oval("rose", back - 2, top, 22, depth - 1)
      for _, spot in ipairs(spots[facing]) do oval("white", back + spot[1], top - spot[2], spot[3], spot[4]) end
    end)
  end)
end

return function(scale, poses)
  return {
    size = { 40, 44 },
    frames = #facings * #poses,
    draw = function(c, frame) draw_pip(c, scale, facings[frame // #poses + 1], poses[frame % #poses + 1]) end,
  }
end
