-- The rules that make the set look like one: light from the top left, and a dark outline round each piece.
local style = {}

-- Draws a piece that stands proud of what is under it.
function style.piece(c, draw)
  c:layer(function()
    draw()
    c:rim_light():outline()
  end)
end

-- A track that rolls forward by one pixel each frame, and loops after three.
function style.tread(c, x, y, w, h, frame)
  c:layer(function()
    c:round_rect(x, y, w, h, 1, "iron")
    c:inside(function() c:stripes(x, y, w, h, { "steel", "iron", "charcoal" }, { offset = -frame }) end)
  end)
end

return style
