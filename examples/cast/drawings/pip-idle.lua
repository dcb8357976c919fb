return require "parts.pip"(1, { {}, { flutter = 1 }, { nod = 1 }, { nod = 1, eyes = "shut" } })
