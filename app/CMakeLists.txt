agentlens_layer(lens_app <QApplication> <QBoxLayout> <QLabel> <QPushButton>)
target_link_libraries(lens_app PUBLIC lens_views)
qt_add_resources(lens_app demo BASE ${PROJECT_SOURCE_DIR}/resources PREFIX /
    FILES ${PROJECT_SOURCE_DIR}/resources/demo/support_bot.json)

add_executable(agentlens main.cpp)
target_link_libraries(agentlens PRIVATE lens_app)
set_target_properties(agentlens PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Run by the build, and not installed.
add_executable(agentlens_manual manual/main.cpp)
target_link_libraries(agentlens_manual PRIVATE lens_app)
