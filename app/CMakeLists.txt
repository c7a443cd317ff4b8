agentlens_layer(lens_app <QApplication> <QBoxLayout> <QLabel> <QPushButton>)
target_link_libraries(lens_app PUBLIC lens_views)
qt_add_resources(lens_app demo BASE ${PROJECT_SOURCE_DIR}/resources PREFIX /
    FILES ${PROJECT_SOURCE_DIR}/resources/demo/support_bot.json)

find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/translations/*.ts)
qt_add_translation(compiled ${translations} OPTIONS -silent -nounfinished)
qt_add_resources(lens_app translations BASE ${CMAKE_CURRENT_BINARY_DIR} PREFIX /translations FILES ${compiled})
# Without line numbers, a translation changes only when its text does.
add_custom_target(translate
    COMMAND Qt6::lupdate -I . redis models views app -locations none -no-obsolete -ts ${translations}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    VERBATIM)

add_executable(agentlens main.cpp)
target_link_libraries(agentlens PRIVATE lens_app)
set_target_properties(agentlens PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Run by the build, and not installed.
add_executable(agentlens_manual manual/main.cpp)
target_link_libraries(agentlens_manual PRIVATE lens_app)
