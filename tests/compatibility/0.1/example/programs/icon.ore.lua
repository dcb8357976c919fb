local art = picture([[
  ......w......
  .....wyo.....
  ....wyyoo....
  ....wyyoo....
  ....wyyoo...w
  w...yyyoo..wo
  wyo.yyyoo.wyo
  yyo.yyyoo.yyo
  yyoobyyobyyoo
  .yyobyyobyyo.
  .yyobyyobyoo.
  .tttttbbbbbb.
  ttbbbbbbbbkkk
]], { w = "white", y = "yellow", o = "orange", b = "brown", t = "tan", k = "bark" })

return {
  size = { 16, 16 },
  draw = function(c) c:stamp(art, 1, 1):outline() end,
}
