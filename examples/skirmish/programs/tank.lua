local style = require "parts.style"

return {
  size = { 24, 30 },
  frames = 3,
  headings = 24,
  mount = { 12, 13 },
  anims = { idle = { frames = { 0 } }, moving = { frames = { 0, 1, 2 }, fps = 12 } },

  draw = function(c, frame)
    -- The left half, which the mirror completes.
    style.tread(c, 1, 1, 5, 28, frame)
    c:rect(8, 26, 2, 2, "steel") -- an exhaust
    c:mirror():outline()

    for _, x in ipairs { 1, 19 } do -- side skirts
      style.piece(c, function() c:rect(x, 9, 4, 12, "team_dark"):rect(x, 15, 4, 1, "darker") end)
    end
    style.piece(c, function()
      c:polygon({ { 8, 2 }, { 11, 2 }, { 11, 25 }, { 6, 25 }, { 5, 24 }, { 5, 5 } }, "team"):mirror()
    end)

    c:polygon({ { 8, 3 }, { 15, 3 }, { 17, 5 }, { 6, 5 } }, "team_light") -- the sloped nose
    c:line(8, 2, 14, 2, "team_lightest"):line(6, 6, 17, 6, "team_dark")
    c:pixel(7, 4, "yellow"):pixel(16, 4, "yellow")
    c:circle(12, 13, 5, "team_dark"):circle(12, 13, 4, "night") -- the turret ring
    c:circle(12, 13, 3, "charcoal")
    c:rect(7, 20, 10, 4, "team_darkest") -- the engine deck
    c:stripes(8, 21, 3, 2, { "silver", "iron" }):stripes(13, 21, 3, 2, { "silver", "iron" })
  end,
}
