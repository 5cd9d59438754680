# The governor is shell, so most of its tests are too. runner_test has it in a job that is started over SSH.
foreach(name decisions processes tools cgroup)
    add_test(NAME governor_${name} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.sh)
    set_tests_properties(governor_${name} PROPERTIES TIMEOUT 900 SKIP_RETURN_CODE 77)
endforeach()
