# Runs in CTest, and calls _reprise_add_test() for each file that `reprise test FOLDER` would choose.
cmake_policy(VERSION 3.17...3.25)

# CMake's own globs cannot tell a pipe from a file, and its lists break at ; and [ in a name. So
# this gives the paths from the folder as one text, each followed by //, or nothing after an error.
function(_reprise_list_files out folder)
    execute_process(
        COMMAND find -L . -mindepth 1 -name ".*" -prune -o
            "(" -iname "*.rpr" -o -iname "*.rps" ")" "(" -type f -o -type l ")" -printf "%P\\0"
        COMMAND env LC_ALL=C sort --zero-terminated
        COMMAND xargs --null --no-run-if-empty printf "%s//"
        WORKING_DIRECTORY "${folder}"
        OUTPUT_VARIABLE paths
        RESULTS_VARIABLE statuses
        ERROR_QUIET)
    if(NOT statuses STREQUAL "0;0;0")
        set(paths "")
    endif()
    set(${out} "${paths}" PARENT_SCOPE)
endfunction()

function(_reprise_find_tests name folder)
    _reprise_list_files(paths "${folder}")
    if(paths STREQUAL "")
        # Reprise gets the whole folder, and fails with the reason if it is empty or unreadable.
        _reprise_add_test("${name}" "${folder}")
    endif()
    while(NOT paths STREQUAL "")
        string(FIND "${paths}" "//" length)
        string(SUBSTRING "${paths}" 0 ${length} path)
        math(EXPR next "${length} + 2")
        string(SUBSTRING "${paths}" ${next} -1 paths)

        # Links may lead to one file in several ways.
        get_filename_component(real "${folder}/${path}" REALPATH)
        string(SHA1 key "${real}")
        if(NOT seen_${key})
            set(seen_${key} TRUE)
            _reprise_add_test("${name}/${path}" "${folder}/${path}")
        endif()
    endwhile()
endfunction()
