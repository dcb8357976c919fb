return require("kiln.terrain").program("grass")
