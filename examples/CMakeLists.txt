add_executable(paint_sheet tools/paint_sheet.cpp)
kiln_compile_rules(paint_sheet)
target_link_libraries(paint_sheet PRIVATE kiln_script kiln_png)
