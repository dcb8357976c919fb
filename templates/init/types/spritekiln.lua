---@meta
-- Tells an editor that runs the Lua language server what a program may use. A bake never reads this file.

---A colour's name, a name given to `palette`, or a colour of the palette as "#rrggbb".
---@alias Color string
---| "team_darkest"
---| "team_dark"
---| "team" # Becomes each team's colour.
---| "team_light"
---| "team_lightest"
---| "black"
---| "night"
---| "charcoal"
---| "iron"
---| "gray"
---| "grey"
---| "steel"
---| "silver"
---| "ice"
---| "white"
---| "plum"
---| "bark"
---| "brown"
---| "orange"
---| "tan"
---| "sand"
---| "yellow"
---| "olive"
---| "bronze"
---| "khaki"
---| "moss"
---| "teal"
---| "green"
---| "lime"
---| "navy"
---| "ocean"
---| "blue"
---| "sky"
---| "cyan"
---| "purple"
---| "red"
---| "rose"
---| "pink"
---| "lighter" # Moves what is drawn one shade up.
---| "darker" # Moves what is drawn one shade down.
---| "shadow" # Translucent black on a clear pixel, and `darker` on any other.
---| "clear" # Erases.

---@alias Pair [number, number]

---What a file in `programs/` returns.
---@class (exact) Program
---@field size [integer, integer] The canvas's width and height.
---@field draw fun(c: Canvas, frame: integer, t: number) Draws a frame. `frame` counts from 0; `t` is `frame / frames`.
---@field frames? integer 1 by default, and up to 1,024.
---@field headings? integer 1 by default, and up to 360. Draw the sprite facing up, and the bake turns it.
---@field pivot? Pair The point that the sprite turns about and is placed by. The centre by default.
---@field mount? Pair Where another sprite's pivot sits.
---@field points? table<string, Pair|{all?: Pair, frames?: table<integer, Pair|false>}> Named places, such as a muzzle.
---@field hitboxes? table<string, "body"|"bounds"|"polygon"|table> Each is {x, y, w, h} or corners, with `all` and `frames` as for points.
---@field fps? number For each animation that sets no rate of its own. 8 by default.
---@field anims? table<string, Animation> By name. Without any, `default` loops over every frame.
---@field sunlit? boolean `rim_light` shines after the turn, from the manifest's sun.
---@field cast_shadow? boolean|"beneath"|"apart" A shadow that falls away from the sun. "apart" makes it the sprite KEY.shadow.
---@field altitude? integer How far that shadow falls along each axis. 2 by default.
---@field outer_outline? Color|boolean Added round the silhouette after the turn.
---@field keep_details? boolean Turns inner lines and small details whole.

---@class (exact) Animation
---@field frames integer[] Counted from 0.
---@field fps? number
---@field durations? integer[] Milliseconds for each frame, in place of `fps`.
---@field play? "loop"|"once"|"pingpong"

---@class (exact) ShapeOptions
---@field border? integer Makes the shape hollow, with a border this many pixels thick.

---@class (exact) StripeOptions
---@field width? integer Of each stripe. 1 by default.
---@field offset? number Moves the stripes down, or right when they are vertical.
---@field run? "horizontal"|"vertical"|"rising"|"falling"

---@class (exact) RimLightOptions
---@field light? Color|boolean For edges that face the light: `lighter` by default, and `false` to skip them.
---@field dark? Color|boolean For edges that face away: `darker` by default, and `false` to skip them.
---@field from? "top_left"|"top"|"top_right"|"right"|"bottom_right"|"bottom"|"bottom_left"|"left"
---@field width? integer From 1 to 32. A wide rim shades a piece as a dome or a tube.

---@class (exact) StampOptions
---@field flip_x? boolean
---@field flip_y? boolean
---@field quarters? integer Quarter turns clockwise, after any flip.

---Pixel (0, 0) is at the top left. Fractions round down, and whatever falls off the canvas is clipped.
---@class Canvas
---@field width integer
---@field height integer
---@field sunlit boolean Whether its rim light will follow the sun.
local Canvas = {}

---Fills the whole canvas.
---@param color Color
---@return Canvas
function Canvas:fill(color) end

---Draws one pixel.
---@param x number
---@param y number
---@param color Color
---@return Canvas
function Canvas:pixel(x, y, color) end

---Returns a pixel's colour, which is "clear" off the canvas.
---@param x number
---@param y number
---@return Color
function Canvas:get(x, y) end

---Draws a line that includes both ends.
---@param x0 number
---@param y0 number
---@param x1 number
---@param y1 number
---@param color Color
---@param options? { thickness?: integer }
---@return Canvas
function Canvas:line(x0, y0, x1, y1, color, options) end

---Draws a rectangle.
---@param x number
---@param y number
---@param w number
---@param h number
---@param color Color
---@param options? ShapeOptions
---@return Canvas
function Canvas:rect(x, y, w, h, color, options) end

---Draws a rectangle with round corners. Radius 1 takes a pixel off each.
---@param x number
---@param y number
---@param w number
---@param h number
---@param radius number
---@param color Color
---@param options? ShapeOptions
---@return Canvas
function Canvas:round_rect(x, y, w, h, radius, color, options) end

---Draws an ellipse that touches each side of the box.
---@param x number
---@param y number
---@param w number
---@param h number
---@param color Color
---@param options? ShapeOptions
---@return Canvas
function Canvas:ellipse(x, y, w, h, color, options) end

---Draws a circle about a point: (8, 8) is a pixel's corner, and (7.5, 7.5) a pixel's middle.
---@param x number
---@param y number
---@param radius number
---@param color Color
---@param options? ShapeOptions
---@return Canvas
function Canvas:circle(x, y, radius, color, options) end

---Draws the lines between the corners, and what they enclose.
---@param corners Pair[]
---@param color Color
---@param options? ShapeOptions
---@return Canvas
function Canvas:polygon(corners, color, options) end

---Fills a box with the colours in turn.
---@param x number
---@param y number
---@param w number
---@param h number
---@param colors Color[]
---@param options? StripeOptions
---@return Canvas
function Canvas:stripes(x, y, w, h, colors, options) end

---Colours a share of the box (0.5), in a pattern that lines up between calls.
---@param x number
---@param y number
---@param w number
---@param h number
---@param color Color
---@param amount? number
---@return Canvas
function Canvas:dither(x, y, w, h, color, amount) end

---Lightens the edges that face the light, and darkens those that face away.
---@param options? RimLightOptions
---@return Canvas
function Canvas:rim_light(options) end

---Adds a pixel of `night` all round the drawing, and diagonally with `corners = true`.
---@param color? Color
---@param options? { corners?: boolean }
---@return Canvas
function Canvas:outline(color, options) end

---Puts the silhouette behind the drawing, moved by (1, 1), in `shadow`.
---@param dx? number
---@param dy? number
---@param color? Color
---@return Canvas
function Canvas:shadow(dx, dy, color) end

---Replaces one half with the other's reflection.
---@param way? "left_to_right"|"top_to_bottom"
---@return Canvas
function Canvas:mirror(way) end

---Swaps one colour for another.
---@param from Color
---@param to Color
---@return Canvas
function Canvas:recolor(from, to) end

---Runs the function with the canvas cleared, then lays the result over what was there.
---@param draw fun(c: Canvas)
---@return Canvas
function Canvas:layer(draw) end

---Keeps the function's work only where something was drawn already.
---@param draw fun(c: Canvas)
---@return Canvas
function Canvas:inside(draw) end

---Draws another canvas with its top left corner at (x, y).
---@param source Canvas
---@param x? number
---@param y? number
---@param options? StampOptions
---@return Canvas
function Canvas:stamp(source, x, y, options) end

---Returns a new clear canvas.
---@param w integer
---@param h integer
---@return Canvas
function canvas(w, h) end

---Returns a canvas drawn in letters. `.` is clear; blanks and empty lines are ignored.
---@param text string
---@param legend table<string|integer, Color>
---@return Canvas
function picture(text, legend) end

---Names up to 215 more colours, each "#rrggbb" or "#rrggbbaa". Call it before making any canvas.
---@param colors table<string, string>
function palette(colors) end

---Returns a stream of random numbers, which is called like `math.random`.
---@param seed? number|string
---@return fun(m?: integer, n?: integer): number
function random(seed) end

---Runs a part once and returns its result: "parts.tread" is parts/tread.lua, and "kiln.effects" is built in.
---@param name string
---@return unknown
function require(name) end
