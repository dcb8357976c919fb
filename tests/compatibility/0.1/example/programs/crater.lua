return require("parts.crater")(28, 1)
