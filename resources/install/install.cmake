# What `cmake --install` installs, and the Debian package that CPack makes of it.
include(GNUInstallDirs)

set(here ${CMAKE_CURRENT_LIST_DIR})
set(made ${PROJECT_BINARY_DIR}/manual)
add_custom_command(OUTPUT ${made}/agentlens.1 ${made}/agentlens.bash
    COMMAND ${CMAKE_COMMAND} -E make_directory ${made}
    COMMAND agentlens_manual ${here}/agentlens.1.in ${made}/agentlens.1
    COMMAND agentlens_manual ${here}/agentlens.bash.in ${made}/agentlens.bash
    DEPENDS agentlens_manual ${here}/agentlens.1.in ${here}/agentlens.bash.in
    COMMENT "Writing the man page and the completion"
    VERBATIM)
add_custom_target(manual DEPENDS ${made}/agentlens.1 ${made}/agentlens.bash)
# Building the program alone is then enough to install it.
add_dependencies(agentlens manual)

set(data ${CMAKE_INSTALL_DATADIR})
install(TARGETS agentlens)
install(FILES ${here}/agentlens.desktop DESTINATION ${data}/applications)
install(FILES ${here}/local.agentlens.AgentLens.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/agentlens.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES ${made}/agentlens.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${made}/agentlens.bash DESTINATION ${data}/bash-completion/completions RENAME agentlens)
file(GLOB readmes CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README*.md)
install(FILES ${readmes} ${here}/copyright DESTINATION ${data}/doc/agentlens)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${data}/doc/agentlens
    FILES_MATCHING PATTERN *.md PATTERN *.png)
# Libraries from outside the system, such as conda's Qt, are still found once the program is installed.
set_target_properties(agentlens PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)

set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_NAME agentlens)
set(CPACK_PACKAGE_CONTACT "Agent Lens maintainers" CACHE STRING "The Maintainer field of the Debian package")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "inspector for the data that AI agents keep in Redis")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION database)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Agent Lens shows people's conversations, what an agent remembers, where the
memory goes and what is wrong, and mends that with changes that can be undone.
It has a window and a command line.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded or started at run time, which dpkg-shlibdeps cannot see: Qt's SQLite, SVG and platform plugins and its
# own translations, the library behind its TLS plugin, the demo's server, and ssh for tunnels.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "libqt6sql6-sqlite, libqt6svg6, qt6-qpa-plugins, qt6-translations-l10n, libssl3, redis-server, openssh-client")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "ca-certificates, fonts-inter, fonts-dejavu-core, fonts-noto-cjk, libsecret-1-0, qt6-wayland, xdg-utils")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS bash-completion)
set(CPACK_PRE_BUILD_SCRIPTS ${here}/compress_man_page.cmake)
include(CPack)
