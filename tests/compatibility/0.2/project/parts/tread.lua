-- A part is shared between programs, and is not a sprite itself. Load this one with: require "parts.tread"

-- A track that rolls forward by one pixel each frame, and loops after three.
---@param c Canvas
return function(c, x, y, w, h, frame)
  c:layer(function()
    c:round_rect(x, y, w, h, 1, "iron")
    c:inside(function() c:stripes(x, y, w, h, { "steel", "iron", "charcoal" }, { offset = -frame }) end)
  end)
end
