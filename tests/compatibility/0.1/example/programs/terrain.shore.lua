return require("kiln.terrain").program("shore")
