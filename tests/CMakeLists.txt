find_package(GTest REQUIRED)
include(GoogleTest)

# One program for each folder of tests.
function(sudoku_tests name)
    file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
    add_executable(${name}_test ${sources})
    set_target_properties(${name}_test PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_include_directories(${name}_test PRIVATE ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/src/${name})
    target_compile_definitions(${name}_test PRIVATE SUDOKU_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    # The code under test is optimised; the tests themselves only need to compile quickly.
    target_compile_options(${name}_test PRIVATE -O0)
    target_link_libraries(${name}_test PRIVATE sudoku_${name} sudoku_core GTest::gmock GTest::gtest_main ${ARGN})
    gtest_discover_tests(${name}_test DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300)
endfunction()

sudoku_tests(core)
sudoku_tests(game)
sudoku_tests(formats sudoku_text)
sudoku_tests(solve)
sudoku_tests(http)
sudoku_tests(html)
sudoku_tests(fastcgi)
sudoku_tests(web)
