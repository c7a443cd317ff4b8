# Run by CPack on the files that it is about to pack. Debian wants man pages compressed, without a timestamp.
file(GLOB_RECURSE page ${CPACK_TEMPORARY_DIRECTORY}/agentlens.1)
execute_process(COMMAND gzip -9n ${page} COMMAND_ERROR_IS_FATAL ANY)
