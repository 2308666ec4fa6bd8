# CPack runs this on the staged files, to put them where and how Debian expects them.
set(share "${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share")
file(RENAME "${share}/doc/mondrian/LICENSE" "${share}/doc/mondrian/copyright")
if(EXISTS "${share}/man")
    file(RENAME "${share}/zsh/site-functions" "${share}/zsh/vendor-completions")
    execute_process(COMMAND gzip -9n "${share}/man/man1/mondrian.1" COMMAND_ERROR_IS_FATAL ANY)
endif()
