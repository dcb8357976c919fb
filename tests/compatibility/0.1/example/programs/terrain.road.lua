return require("kiln.terrain").program("road")
