-- What the portraits share. Each piece's left half is drawn, then mirrored and lit from the top left.
local head = {}

function head.piece(c, draw)
  c:layer(function()
    draw()
    c:mirror():rim_light():outline()
  end)
end

function head.neck(c)
  c:layer(function() c:rect(19, 32, 10, 9, "skin_dark"):rect(19, 32, 10, 6, "skin_deep"):outline() end)
end

-- `hair` is the colour of the brows, and `more` adds to the left half.
function head.face(c, hair, more)
  c:layer(function()
    c:round_rect(11, 20, 4, 7, 1, "skin_dark"):rect(12, 22, 1, 3, "skin_deep")
    c:polygon({ { 14, 10 }, { 23, 10 }, { 23, 36 }, { 20, 36 }, { 16, 33 }, { 14, 28 } }, "skin")
    c:inside(function()
      c:line(14, 27, 16, 33, "skin_dark"):line(17, 34, 20, 36, "skin_dark"):rect(20, 36, 4, 1, "skin_dark")
      c:rect(16, 20, 6, 1, "skin_dark"):rect(16, 25, 3, 1, "skin_light"):rect(17, 23, 4, 1, "skin_dark")
      c:rect(17, 21, 4, 2, "white"):rect(18, 21, 2, 2, "night"):rect(17, 20, 4, 1, "skin_deep")
      c:rect(16, 18, 4, 1, hair):rect(20, 19, 2, 1, hair)
      c:rect(23, 21, 1, 5, "skin_light"):pixel(21, 26, "skin_dark"):rect(22, 27, 2, 1, "skin_deep")
      c:rect(20, 31, 4, 1, "skin_deep"):rect(22, 33, 2, 1, "skin_dark"):rect(22, 32, 2, 1, "skin_light")
    end)
    more()
    c:mirror()
    c:inside(function()
      c:rect(24, 21, 1, 5, "skin"):rect(25, 22, 1, 4, "skin_dark"):rect(29, 25, 3, 1, "skin")
      c:rect(32, 24, 2, 5, "skin_dark"):line(32, 29, 30, 33, "skin_dark"):line(31, 29, 29, 34, "skin_dark")
      c:line(31, 31, 30, 33, "skin_dark")
    end)
    c:outline()
  end)
end

return head
