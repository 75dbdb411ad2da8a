# `make test-faults` plants the faults, which takes long. This only checks that each could be.
add_test(NAME faults_apply COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/plant.py check)
