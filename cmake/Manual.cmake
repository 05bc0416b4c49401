# A script that writes the man page OUTPUT: the file TEMPLATE, with the routes and flags that
# PROGRAM --help lists, so that the two cannot disagree.

execute_process(COMMAND "${PROGRAM}" --help OUTPUT_VARIABLE help RESULT_VARIABLE failed)
string(REGEX MATCH "\n([A-Z][a-z]+:\n|  -).*" lists "${help}")
if(failed OR NOT lists)
  message(FATAL_ERROR "${PROGRAM} --help gave no list of flags: ${failed}")
endif()

string(REPLACE "\\" "\\e" lists "${lists}")
string(REPLACE "-" "\\-" lists "${lists}")
string(REGEX REPLACE "\n\n+" "\n" lists "${lists}")
# A heading is not indented, a flag or a route by 2, and a flag's description by more.
string(REGEX REPLACE "\n([A-Z][a-z]+):" "\n.SS \\1" lists "${lists}")
string(REGEX REPLACE "\n  (\\\\-[^\n]*)" "\n.TP\n.B \\1" lists "${lists}")
string(REGEX REPLACE "\n  ([a-z][^\n]*)" "\n.br\n.B \\1" lists "${lists}")
string(REGEX REPLACE "\n +Takes" "\n.br\nTakes" lists "${lists}")
string(REGEX REPLACE "\n +" "\n\\\\&" lists "${lists}")
string(STRIP "${lists}" ROUTES_AND_FLAGS)
configure_file("${TEMPLATE}" "${OUTPUT}" @ONLY)
