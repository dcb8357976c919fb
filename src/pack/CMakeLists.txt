kiln_module(pack LEVEL 1 USES core IN_BROWSER -Os HOT paint_page.cpp share.cpp tile.cpp
            COLD group_queue.cpp options.cpp pages.cpp)
