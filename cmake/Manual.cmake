# Writes the man page OUTPUT from what PROGRAM says of itself, so that the two cannot differ.
function(append_help heading)
  execute_process(COMMAND ${PROGRAM} ${ARGN} --help OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
  string(REPLACE "\\" "\\e" help "${help}")
  string(REPLACE "-" "\\-" help "${help}")
  string(REGEX REPLACE "\n([.'])" "\n\\\\&\\1" help "${help}")
  file(APPEND ${OUTPUT} "${heading}\n.nf\n${help}.fi\n")
endfunction()

file(WRITE ${OUTPUT} ".TH NDMIGRATE 1 \"\" \"ndmigrate ${VERSION}\"\n"
  ".SH NAME\nndmigrate \\- move C++ code from arrays passed in pieces to one handle\n")
append_help(".SH SYNOPSIS")
file(APPEND ${OUTPUT} ".SH COMMANDS\n")
execute_process(COMMAND ${PROGRAM} --help OUTPUT_VARIABLE overview)
string(REGEX MATCHALL "\n  [a-z-]+" commands "${overview}")
foreach(command IN LISTS commands)
  string(STRIP "${command}" command)
  append_help(".SS ${command}" ${command})
endforeach()
file(APPEND ${OUTPUT} ".SH FILES\n.TP\n.I .ndmigrate.yaml\nThe project's settings.\n"
  ".TP\n.I .ndmigrate/\nThe undo journal and the saved plan.\n.TP\n.I ~/.cache/ndmigrate/\nThe cache.\n"
  ".SH SEE ALSO\nThe manual in\n.I share/doc/ndmigrate\nunder the installation's prefix.\n")
