return require("kiln.terrain").program("forest")
