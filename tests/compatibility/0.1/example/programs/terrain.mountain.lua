return require("kiln.terrain").program("mountain")
