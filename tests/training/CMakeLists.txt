# The sanitizers would add nothing.
if(NOT CMAKE_BUILD_TYPE STREQUAL Release)
  return()
endif()

add_test(NAME Training.steps COMMAND ${PROJECT_SOURCE_DIR}/scripts/training-tool python -m unittest)
set_tests_properties(Training.steps PROPERTIES LABELS training SKIP_RETURN_CODE 77 TIMEOUT 1200
                                               ENVIRONMENT OMP_NUM_THREADS=1)
