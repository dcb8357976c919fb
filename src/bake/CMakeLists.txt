kiln_module(bake LEVEL 6 USES core draw transform pack sound map codec manifest shape sizing audit tiles clean cast portrait script
            IN_BROWSER -Oz HOT sunlight.cpp team_art.cpp)
