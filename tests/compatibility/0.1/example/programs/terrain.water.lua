return require("kiln.terrain").program("water")
