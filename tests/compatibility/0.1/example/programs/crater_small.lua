return require("parts.crater")(16, 2)
