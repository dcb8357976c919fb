return require("kiln.terrain").program("deposit")
