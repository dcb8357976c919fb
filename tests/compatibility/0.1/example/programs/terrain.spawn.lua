return require("kiln.terrain").program("spawn")
