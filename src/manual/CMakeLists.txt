# The man page and the completions, and the program that prints them from the command's tables.
add_executable(mondrian_manual manual.c)
set_target_properties(mondrian_manual PROPERTIES
    OUTPUT_NAME mondrian-manual RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/manual)
target_link_libraries(mondrian_manual PRIVATE mondrian_commands)
mondrian_strict_warnings(mondrian_manual)

# This follows SOURCE_DATE_EPOCH.
string(TIMESTAMP today %Y-%m-%d UTC)
set_source_files_properties(manual.c PROPERTIES COMPILE_DEFINITIONS BUILD_DATE="${today}")

function(mondrian_document kind name destination)
    set(file ${PROJECT_BINARY_DIR}/manual/${name})
    add_custom_command(OUTPUT ${file} COMMAND mondrian_manual ${kind} > ${file}
        DEPENDS mondrian_manual VERBATIM)
    add_custom_target(mondrian_manual_${kind} ALL DEPENDS ${file})
    if(MONDRIAN_INSTALL)
        install(FILES ${file} DESTINATION ${destination})
    endif()
endfunction()

mondrian_document(man mondrian.1 "${CMAKE_INSTALL_MANDIR}/man1")
mondrian_document(bash mondrian "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")
mondrian_document(zsh _mondrian "${CMAKE_INSTALL_DATADIR}/zsh/site-functions")
mondrian_document(fish mondrian.fish "${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d")
