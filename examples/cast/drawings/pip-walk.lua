-- Larger than the other sheets, as if it had been painted on another day.
return require "parts.pip"(1.15, { { step = 1, nod = 1 }, { flutter = 1 }, { step = -1, nod = 1 }, { flutter = 1 } })
